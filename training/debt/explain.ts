/** The paper's study of explanations, on the shipped model, and a check that they are faithful. */
import { program } from 'commander';
import { randomLcg } from 'd3-random';
import { median, timed } from '../../benchmarks/timing.ts';
import type { AttributionMethod } from '../../protocol-ext/index.ts';
import { scoredWords } from '../../server/debt/attributions.ts';
import { passagesOf } from '../../server/debt/passages.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { phrasesOf } from '../../server/explain/phrases.ts';
import { localModels } from '../../server/inference/local-models.ts';
import { MODELS_FOLDER } from '../../server/installation.ts';
import { mean } from '../hatcup/metrics.ts';
import { hasMarkerWord } from './examples.ts';
import { labelledComments, splitOf, type LabelledComment } from './labelled.ts';
import { newPatterns, recovery, topWords, type Attributed } from './patterns.ts';

const { data } = program
  .requiredOption('--data <folder>', 'the labelled sets')
  .parse()
  .opts<{ data: string }>();

const models = localModels(MODELS_FOLDER);
const random = randomLcg(0.5);

async function attributed(
  rows: readonly LabelledComment[],
  method: AttributionMethod,
): Promise<Attributed[]> {
  const found = new Map<string, Attributed>();
  for (const { comment } of rows) {
    for (const passage of passagesOf(comment)) {
      if (found.has(passage.words.join())) continue;
      const scored = await scoredWords(passage, models, method);
      found.set(passage.words.join(), {
        words: passage.words,
        scores: scored.map(({ score }) => score),
        phrases: phrasesOf(parseDoc(comment), scored).map(({ text }) => text),
      });
    }
  }
  return [...found.values()];
}

const atRandom = (sentence: Attributed): Attributed => ({
  ...sentence,
  scores: sentence.words.map(() => random()),
});

const MASKED = 2;

function probabilities(sentences: readonly Attributed[], masked: number): Promise<number[]> {
  const texts = sentences.map(({ words, scores }) => {
    const top = [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
    return words.map((word, at) => (top.slice(0, masked).includes(at) ? '<unknown>' : word));
  });
  return models.debtProbabilities(texts.map((words) => words.join(' ')));
}

/** On sentences that the model takes for debt, and that have words to spare. */
async function faithfulness(all: readonly Attributed[]): Promise<string> {
  const before = await probabilities(all, 0);
  const some = all.filter(({ words }, at) => words.length >= 8 && (before[at] ?? 0) >= 0.5);
  const after = async (sentences: readonly Attributed[], masked: number): Promise<string> =>
    mean(await probabilities(sentences, masked)).toFixed(2);
  return `Over ${some.length} unmarked sentences of unseen projects, the mean probability is \
${await after(some, 0)}. With the top ${MASKED} words masked it is ${await after(some, MASKED)}, \
and with ${MASKED} random ones ${await after(some.map(atRandom), MASKED)}.`;
}

const debts = (await labelledComments(data)).filter(({ debt }) => debt);
const unseen = debts.filter((row) => splitOf(row) !== 'train' && !hasMarkerWord(row.comment));
for (const method of ['saliency', 'integratedGradients'] as const) {
  const sentences = await attributed(debts, method);
  const { occurring, recovered } = recovery(sentences);
  const byChance = recovery(sentences.map(atRandom)).recovered.length;
  const times = [];
  const fifty = sentences.find(({ words }) => words.length === 50)?.words.join(' ') ?? '';
  for (let run = 0; run < 100; run++) {
    times.push(await timed(() => models.debtAttributions(fifty, method)));
  }
  const paragraphs = [
    `## ${method}`,
    `${recovered.length} of the ${occurring.length} patterns that occur are recovered; by random scores, ${byChance}.`,
    `Missed: ${occurring.filter((pattern) => !recovered.includes(pattern)).join(', ')}`,
    `Top words: ${topWords(sentences, 100).join(', ')}`,
    ...newPatterns(sentences, 8).map((some, at) => `New, of length ${at + 1}: ${some.join('; ')}`),
    await faithfulness(await attributed(unseen, method)),
    `Time for 50 words: ${median(times).toFixed(1)} ms at the median`,
  ];
  console.log(`${paragraphs.join('\n\n')}\n`);
}
