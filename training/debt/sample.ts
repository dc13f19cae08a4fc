/** Counts the `debt/unmarked` findings in some repositories, and draws some of them to be read. */
import { createHash } from 'node:crypto';
import { program } from 'commander';
import { debtCandidates, findDebt } from '../../server/debt/analyse.ts';
import { readComments } from '../../server/debt/readings.ts';
import { localModels } from '../../server/inference/local-models.ts';
import { MODELS_FOLDER } from '../../server/installation.ts';
import { findComments, isDoc } from '../../server/java/lexer.ts';
import { DEFAULTS, withOverrides } from '../../server/settings.ts';
import { clonedRepository, javaSources } from '../repositories.ts';

const { clones, count, threshold } = program
  .argument('<repositories...>', 'OWNER/NAME, of the valid split')
  .requiredOption('--clones <folder>', 'git clones, as OWNER/NAME')
  .option('--count <count>', 'how many distinct sentences to draw', Number, 200)
  .option('--threshold <least>', 'of debt/unmarked', Number, DEFAULTS.thresholds['debt/unmarked'])
  .parse()
  .opts<{ clones: string; count: number; threshold: number }>();

const models = localModels(MODELS_FOLDER);
const settings = withOverrides(DEFAULTS, {
  rules: { 'debt/marked': 'off' },
  thresholds: { 'debt/unmarked': threshold },
});
const byHash = new Map<string, string>();
console.log('| Repository | Lines | Findings | For 10,000 lines | Doc comments | Flagged |');
for (const name of program.args) {
  const texts = await javaSources(clonedRepository(clones, name));
  const comments = texts.flatMap((text) => debtCandidates(text, findComments(text), settings));
  const readings = await readComments(comments, models, settings);
  const findings = await findDebt(comments, readings, settings);
  const docs = comments.filter(isDoc);
  const lines = texts.reduce((total, text) => total + text.split('\n').length - 1, 0);
  const rate = ((10_000 * findings.length) / lines).toFixed(1);
  const flagged = (await findDebt(docs, readings, settings)).length;
  console.log(`| ${[name, lines, findings.length, rate, docs.length, flagged].join(' | ')} |`);
  for (const { subject, confidence, message } of findings) {
    const hash = createHash('sha256').update(subject).digest('hex');
    byHash.set(hash, `${confidence.toFixed(2)} ${subject} [${message}]`);
  }
}
const drawn = [...byHash.keys()].sort().slice(0, count);
console.log(`\n${drawn.length} of ${byHash.size} distinct sentences:\n`);
drawn.forEach((hash, at) => console.log(at + 1, byHash.get(hash)));
