/** Precision and recall of the debt rules on held-out projects. */
import { Option, program } from 'commander';
import { readComments } from '../../server/debt/readings.ts';
import { localModels } from '../../server/inference/local-models.ts';
import { MODELS_FOLDER } from '../../server/installation.ts';
import type { Comment } from '../../server/java/lexer.ts';
import { DEFAULTS, withOverrides } from '../../server/settings.ts';
import { proportion } from '../proportion.ts';
import { labelledComments, splitOf } from './labelled.ts';

const { data, split } = program
  .requiredOption('--data <folder>', 'the labelled sets')
  .addOption(new Option('--split <split>').choices(['valid', 'test']).default('valid'))
  .parse()
  .opts<{ data: string; split: string }>();

const models = localModels(MODELS_FOLDER);
const chosen = DEFAULTS.thresholds['debt/unmarked'];
const thresholds = split === 'valid' ? [0.3, 0.4, 0.5, 0.6, 0.7, 0.8] : [chosen];

/** The model's probability for each comment, or `marked`. */
async function verdicts(comments: readonly Comment[]): Promise<(number | 'marked')[]> {
  const lowest = { thresholds: { 'debt/unmarked': Math.min(...thresholds) } };
  const readings = await readComments(comments, models, withOverrides(DEFAULTS, lowest));
  return comments.map(({ text }) => {
    const reading = readings.get(text);
    return reading && 'marker' in reading ? 'marked' : (reading?.probability ?? 0);
  });
}

const rows = (await labelledComments(data)).filter((row) => splitOf(row) === split);
const found = await verdicts(rows.map(({ comment }) => comment));
const judged = rows.map(({ debt }, index) => ({ debt, verdict: found[index] ?? 0 }));
console.log(`${rows.length} comments\n\n| Comments | Threshold | Precision | Recall |`);
for (const threshold of thresholds) {
  const unmarked = judged.filter(({ verdict }) => verdict !== 'marked');
  for (const [name, some] of Object.entries({ all: judged, unmarked })) {
    const flagged = some.filter(({ verdict }) => verdict === 'marked' || verdict >= threshold);
    const hits = flagged.filter(({ debt }) => debt).length;
    const recall = proportion(hits, some.filter(({ debt }) => debt).length);
    console.log(`| ${name} | ${threshold} | ${proportion(hits, flagged.length)} | ${recall} |`);
  }
}
