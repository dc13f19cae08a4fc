/** Writes the detector's or the ranker's examples, from the features that the server computes. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { MODELS_FOLDER } from '../../server/installation.ts';
import type { Features } from '../../server/models.ts';
import { examine } from '../../server/stale/analyse.ts';
import { subjectsOf } from '../../server/stale/baselines.ts';
import { isDocumented } from '../../server/stale/report.ts';
import { contendersOf } from '../../server/stale/text/ranking.ts';
import { readingsOf, type Reading } from '../../server/stale/text/reading.ts';
import { reasonsOf } from '../../server/stale/text/reasons.ts';
import { groupBy } from '../../server/text/collections.ts';
import { loadStrictEngine } from '../engine.ts';
import { identity } from '../hatcup/cleaning.ts';
import { publishedIdentities } from '../hatcup/held-out.ts';
import { same } from '../match.ts';
import { corpusFile, writeRows, type MinedChange } from '../mining/corpus.ts';
import { isReserved, listRepositories, type Repository } from '../repositories.ts';
import { findingsOn, firstFixes, wordsAfter } from './outcome.ts';
import { byFile, drawChanges, isPositive, replayed, type Replayed } from './sample.ts';

const options = program
  .addArgument(new Argument('<model>').choices(['detector', 'ranker']))
  .argument(
    '[repositories...]',
    'OWNER/NAME; by default all, or for the ranker, those that HatCUP has not seen',
  )
  .requiredOption('--clones <folder>', 'git clones, as OWNER/NAME')
  .requiredOption('--samples <folder>', 'where the drawn changes are kept')
  .requiredOption('--published <folder>', 'the published comment update sets')
  .requiredOption('--out <folder>', 'where to write; a finished repository is not done again')
  .option('--models <folder>', 'a folder with hatcup/ in it', MODELS_FOLDER)
  .parse()
  .opts<Record<'clones' | 'samples' | 'published' | 'out' | 'models', string>>();
const [model, ...named] = program.args;

const engine = await loadStrictEngine(options.models);
const { parser } = engine;
const heldOut = await publishedIdentities(parser, options.published);

/** Of the files whose comments all stayed, one in this many is read, and counts for as many. */
const THINNING = 4;
/** A commit that changes more declarations than this counts for only this many. */
const FULL_COMMIT = 30;

interface Example {
  readonly features: Features;
  readonly label: boolean;
  /** The unit. A rewrite is ranked against the others of its group. */
  readonly group: string;
}

/** A unit's truth, and whether the exact rules' first fixes fall short of it. */
function judged({ revision, declarations }: Replayed) {
  const { exact, suspects } = examine(parser, revision);
  const units = new Map(declarations.flatMap(({ units }) => units.map((u) => [u.unit.start, u])));
  function truthOf(reading: Reading) {
    const { unit } = reading;
    const labelled = heldOut.has(identity(reading)) ? undefined : units.get(unit.start);
    if (!labelled) return undefined;
    const fixes = firstFixes(findingsOn(unit, exact));
    const wordsWith = (...more: typeof fixes) =>
      wordsAfter(revision.file.text, unit, [...more, ...fixes]);
    const stale = labelled.positive && !same(wordsWith(), labelled.truth);
    return { truth: labelled.truth, stale, wordsWith };
  }
  return { suspects, truthOf };
}

function detectorExamples(pair: Replayed): Example[] {
  const { suspects, truthOf } = judged(pair);
  return suspects.flatMap(({ reading, features }) => {
    const label = truthOf(reading)?.stale;
    return label === undefined ? [] : [{ features, label, group: String(reading.unit.start) }];
  });
}

async function rankerExamples(pair: Replayed): Promise<Example[]> {
  const { truthOf } = judged(pair);
  const examples = [];
  for (const subject of subjectsOf(pair.revision.history, pair.revision.file).filter(
    isDocumented,
  )) {
    for (const reading of readingsOf(parser)(subject)) {
      const found = truthOf(reading);
      // A unit with no reason is only rewritten on request, and seldom as its authors did.
      const rare = reasonsOf(reading).length === 0 && reading.unit.start % THINNING > 0;
      if (!found?.stale || rare || found.wordsWith().length === 0) continue;
      for (const { fix, features } of await contendersOf(engine, reading)) {
        const label = same(found.wordsWith(fix), found.truth);
        examples.push({ features, label, group: String(reading.unit.start) });
      }
    }
  }
  return examples;
}

async function* examples(repository: Repository): AsyncGenerator<Example & { weight: number }> {
  const changes = await drawChanges(parser, repository, options.samples);
  const commits = groupBy(changes, ({ commit }) => commit);
  const isTelling = (file: readonly MinedChange[]): boolean => file.some(isPositive);
  const files = byFile(changes).filter(
    (file, at) => isTelling(file) || (model === 'detector' && at % THINNING === 0),
  );
  for await (const pair of replayed(parser, repository, files)) {
    const file = pair.declarations.map(({ change }) => change);
    const { commit = '', path = '' } = file[0] ?? {};
    const share = Math.min(1, FULL_COMMIT / (commits.get(commit)?.length ?? 1));
    const weight = share * (isTelling(file) ? 1 : THINNING);
    for (const each of model === 'detector' ? detectorExamples(pair) : await rankerExamples(pair)) {
      yield { ...each, weight, group: `${commit} ${path} ${each.group}` };
    }
  }
}

for (const repository of listRepositories(options.clones)) {
  const { name, split } = repository;
  const isFit = model === 'detector' || split === 'valid' || isReserved(name);
  const wanted = named.length > 0 ? named.includes(name) : isFit;
  const file = corpusFile(join(options.out, split), name);
  if (!wanted || split === 'test' || existsSync(file)) continue;
  await writeRows(file, examples(repository));
  console.log(name);
}
