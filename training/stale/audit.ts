/** Applies every fix that the replay's commits are offered, and lists any that harms its file. */
import { program } from 'commander';
import { MODELS_FOLDER } from '../../server/installation.ts';
import { findComments } from '../../server/java/lexer.ts';
import { findStale } from '../../server/stale/analyse.ts';
import { fixAll } from '../../server/stale/fix-all.ts';
import { applyEdits } from '../../server/text/edit.ts';
import { loadStrictEngine } from '../engine.ts';
import { listRepositories } from '../repositories.ts';
import { byFile, drawChanges, replayed } from './sample.ts';

const options = program
  .argument('[repositories...]', 'OWNER/NAME; by default, all of valid')
  .requiredOption('--clones <folder>', 'git clones, as OWNER/NAME')
  .requiredOption('--samples <folder>', 'where the drawn changes are kept')
  .parse()
  .opts<Record<'clones' | 'samples', string>>();

/** Java reads a Unicode escape before anything else, so one could end a comment. */
const ESCAPE = /\\u/g;

/** If all this is the same, so are the code's tokens and its parse. */
function outsideComments(text: string): string {
  const marks = findComments(text).map(({ start, end, style }) => ({ start, end, text: style }));
  return `${text.match(ESCAPE)?.length} ${applyEdits(text, marks)}`;
}

const engine = await loadStrictEngine(MODELS_FOLDER);
const commits = new Set<string>();
let [applied, harmful] = [0, 0];
for (const repository of listRepositories(options.clones)) {
  const { name, split } = repository;
  if (program.args.length > 0 ? !program.args.includes(name) : split !== 'valid') continue;
  const files = byFile(await drawChanges(engine.parser, repository, options.samples));
  for await (const { revision, declarations } of replayed(engine.parser, repository, files)) {
    const { commit = '', path = '' } = declarations[0]?.change ?? {};
    const { text } = revision.file;
    commits.add(commit);
    const fixes = (await findStale(engine, revision)).flatMap((finding) => finding.fixes);
    if (fixes.length === 0) continue;
    const results = [
      ...fixes.map(({ title, edits }) => ({ title, text: applyEdits(text, edits) })),
      { title: 'All at once', ...(await fixAll(engine, revision, { suggestions: true })) },
    ];
    const kept = outsideComments(text);
    const harms = results.filter((result) => outsideComments(result.text) !== kept);
    for (const { title } of harms) console.log(`${name} ${commit} ${path}: ${title}`);
    applied += fixes.length;
    harmful += harms.length;
  }
}
console.log(`${applied} fixes in ${commits.size} commits; ${harmful} changed more than a comment.`);
process.exitCode = harmful > 0 ? 1 : 0;
