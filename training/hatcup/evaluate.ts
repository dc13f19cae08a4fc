/** Measures comment updating through the product's own code, and prints Markdown tables. */
import { join } from 'node:path';
import { Option, program } from 'commander';
import { median, timed } from '../../benchmarks/timing.ts';
import { loadHatCupNetwork } from '../../server/inference/hatcup-network.ts';
import { MODELS_FOLDER } from '../../server/installation.ts';
import { groupBy } from '../../server/text/collections.ts';
import { loadStrictEngine } from '../engine.ts';
import { matchWords, same } from '../match.ts';
import { proportion } from '../proportion.ts';
import { minedCases, publishedCases, type Case } from './cases.ts';
import { editDistance, gleu, mean, meteor, sari } from './metrics.ts';
import {
  fromDiff,
  hatCup,
  ranked,
  unchanged,
  wholeComments,
  type Answer,
  type Updater,
} from './updaters.ts';

const METHODS = ['Unchanged', 'Diff', 'HatCUP', 'Ranked', 'Whole'] as const;
type Method = (typeof METHODS)[number];

const options = program
  .argument('<sets...>', 'published sets, such as update-valid, or the mined splits valid and test')
  .option('--published <folder>', 'the published comment update sets', '.')
  .option('--corpus <folder>', 'what the miner wrote', '.')
  .option('--models <folder>', 'the models to run', MODELS_FOLDER)
  .addOption(new Option('--methods <methods...>').choices(METHODS).default(METHODS.slice(0, -1)))
  .option('--errors', "list the last method's errors; never on test data")
  .parse()
  .opts<
    Record<'published' | 'corpus' | 'models', string> & { methods: Method[]; errors?: boolean }
  >();

const engine = await loadStrictEngine(options.models);
const { parser } = engine;
const UPDATERS: Record<Method, () => Updater | Promise<Updater>> = {
  Unchanged: () => unchanged,
  Diff: () => fromDiff(engine),
  HatCUP: () => hatCup(engine),
  Ranked: () => ranked(engine),
  Whole: async () =>
    wholeComments(
      parser,
      await loadHatCupNetwork({ folder: join(options.models, 'hatcup'), device: 'cpu' }),
    ),
};

interface Outcome extends Case {
  readonly answers: readonly Answer[];
}

function isRight({ truth }: Case, answer: Answer | undefined): boolean {
  return answer !== undefined && same(answer.words, truth);
}

function tableRow(method: string, subset: string, outcomes: readonly Outcome[]): string {
  const rows = outcomes.map(({ units, answers, truth }) => {
    const source = units.flatMap(matchWords);
    return [source, answers[0]?.words ?? source, truth] as const;
  });
  const within = (ranks: number): number =>
    outcomes.filter((o) => o.answers.slice(0, ranks).some((answer) => isRight(o, answer))).length;
  const changed = rows.filter(([source, , truth]) => editDistance(source, truth) > 0);
  const cells = [
    method,
    subset,
    proportion(within(1), rows.length),
    `${((100 * within(5)) / rows.length).toFixed(1)}%`,
    mean(rows.map(([, said, truth]) => editDistance(said, truth))).toFixed(2),
    mean(
      changed.map(([old, said, truth]) => editDistance(said, truth) / editDistance(old, truth)),
    ).toFixed(3),
    (100 * mean(rows.map(([, said, truth]) => meteor(said, truth)))).toFixed(1),
    (100 * mean(rows.map((row) => sari(...row)))).toFixed(1),
    (100 * gleu(rows)).toFixed(1),
  ];
  return `| ${cells.join(' | ')} |`;
}

function printErrors(outcomes: readonly Outcome[]): void {
  for (const outcome of outcomes.filter((each) => !isRight(each, each.answers[0]))) {
    const { pair, units, truth, answers } = outcome;
    for (const side of pair ? [pair.before, pair.after] : []) {
      console.log(side.file.text.slice(side.start, side.bodyStart).replace(/\s+/g, ' '));
    }
    const lines = { old: units.flatMap(matchWords), new: truth, got: answers[0]?.words ?? [] };
    for (const [label, words] of Object.entries(lines))
      console.log(`  ${label}: ${words.join(' ')}`);
  }
}

for (const set of program.args) {
  if (options.errors && set.includes('test')) program.error('Test errors are not for reading');
  const cases = /^(?:valid|test)$/.test(set)
    ? await minedCases(parser, options.corpus, set)
    : await publishedCases(parser, options.published, set);
  console.log(`\n## ${set}\n`);
  console.log('| Method | Units | Exact match | Recall@5 | AED | RED | METEOR | SARI | GLEU |');
  console.log('|---|---|---|---|---|---|---|---|---|');
  const times = [];
  let [outcomes, missedByDiff] = [[] as Outcome[], [] as boolean[]];
  for (const method of options.methods) {
    const update = await UPDATERS[method]();
    const taken = [];
    outcomes = [];
    for (const each of cases) {
      taken.push(await timed(async () => outcomes.push({ ...each, answers: await update(each) })));
    }
    times.push(`${method} ${median(taken).toFixed(1)} ms`);
    console.log(tableRow(method, 'all', outcomes));
    if (method === 'Unchanged') continue;
    for (const [kind, some] of [...groupBy(outcomes, ({ kind }) => kind)].sort()) {
      console.log(tableRow(method, kind, some));
    }
    if (method === 'Diff') missedByDiff = outcomes.map((o) => !isRight(o, o.answers[0]));
    else if (missedByDiff.length > 0)
      console.log(
        tableRow(
          method,
          'that Diff misses',
          outcomes.filter((_, i) => missedByDiff[i]),
        ),
      );
  }
  console.log(`\nTime for one unit: ${times.join('; ')}`);
  if (options.errors) printErrors(outcomes);
}
