/** Runs both analyses over many files. The model's thread scores a batch while the next is parsed. */
import { setImmediate } from 'node:timers/promises';
import { debtCandidates, findDebt } from '../debt/analyse.ts';
import { readComments } from '../debt/readings.ts';
import { messageOf } from '../errors.ts';
import type { Finding } from '../finding.ts';
import { threadedModels } from '../inference/threaded-models.ts';
import { findComments, type Comment } from '../java/lexer.ts';
import { loadParser, type JavaParser } from '../java/parser.ts';
import type { Models } from '../models.ts';
import type { Settings } from '../settings.ts';
import { findStale, mayBeProvablyWrong } from '../stale/analyse.ts';
import { groupBy } from '../text/collections.ts';
import { byStart } from '../text/span.ts';
import type { Change } from '../workspace/changes.ts';
import type { Files } from './files.ts';
import { complain } from './terminal.ts';

export interface FileFindings {
  readonly path: string;
  readonly text: string;
  readonly settings: Settings;
  readonly findings: readonly Finding[];
}

export interface Survey {
  readonly fileCount: number;
  /** Only the files that have findings, by path. */
  readonly results: readonly FileFindings[];
  /** The debt model failed, so only markers were found. */
  readonly withoutModel: boolean;
}

interface Job extends Change {
  readonly settings: Settings;
  readonly comments: readonly Comment[];
}

const CHARACTERS_PER_BATCH = 400_000;
/** Bounds the memory held for batches that wait for the model. */
const BATCHES_AHEAD = 4;

function* batchesOf(changes: Iterable<Change>, files: Files): Generator<Job[]> {
  let [batch, size] = [[] as Job[], 0];
  for (const change of changes) {
    const { path, text } = change.source;
    batch.push({ ...change, settings: files.settingsOf(path), comments: findComments(text) });
    if ((size += text.length) < CHARACTERS_PER_BATCH) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield batch;
}

/** What is new in each file. In one with no earlier text, that is everything. */
export async function survey(changes: Iterable<Change>, files: Files): Promise<Survey> {
  const loading = loadParser();
  let models: Models | undefined = threadedModels();
  const results: FileFindings[] = [];
  const pending: Promise<void>[] = [];
  let fileCount = 0;

  for (const batch of batchesOf(changes, files)) {
    fileCount += batch.length;
    const debt = newDebt(batch, models).catch((error: unknown) => {
      if (models) complain(`${messageOf(error)}. Only marked debt is reported.`);
      return newDebt(batch, (models = undefined));
    });
    const parser = await loading;
    const stale = batch.map((job) => newlyStale(parser, job));
    const found = debt.then((debts) =>
      batch.forEach((job, index) => {
        const findings = [...(stale[index] ?? []), ...(debts.get(job) ?? [])].sort(byStart);
        const { path, text } = job.source;
        if (findings.length > 0) results.push({ path, text, settings: job.settings, findings });
      }),
    );
    pending.push(found);
    await Promise.all([pending.at(-BATCHES_AHEAD), setImmediate()]);
  }
  await Promise.all(pending);
  results.sort((a, b) => (a.path < b.path ? -1 : 1));
  return { fileCount, results, withoutModel: !models };
}

function newlyStale(parser: JavaParser, { source, before, comments, settings }: Job): Finding[] {
  if (before === undefined && !comments.some(mayBeProvablyWrong)) return [];
  const history = before === undefined ? [] : [parser.file(before)];
  return findStale(history, parser.file(source.text, comments), settings);
}

async function newDebt(batch: readonly Job[], models?: Models): Promise<Map<Job, Finding[]>> {
  const found = new Map<Job, Finding[]>();
  const bySettings = [...groupBy(batch, (job) => job.settings)].map(async ([settings, jobs]) => {
    const sides = jobs.map((job) => ({ job, ...differingComments(job) }));
    const readings = await readComments(
      sides.flatMap(({ come, gone }) => [...come, ...gone]),
      settings.rules['debt/unmarked'] === 'off' ? undefined : models,
      settings.thresholds['debt/unmarked'],
    );
    const byFile = sides.map(async ({ job, come, gone }) => {
      const [now, then] = await Promise.all([
        findDebt(come, readings, settings),
        findDebt(gone, readings, settings),
      ]);
      found.set(
        job,
        without(now, then, ({ subject }) => subject),
      );
    });
    await Promise.all(byFile);
  });
  await Promise.all(bySettings);
  return found;
}

function differingComments({ source, before = '', comments, settings }: Job) {
  const [now, then] = [debtCandidates(source.text, comments, settings), findComments(before)];
  const textOf = ({ text }: Comment): string => text;
  return { come: without(now, then, textOf), gone: without(then, now, textOf) };
}

/** Each of the `others` cancels one item with its key. */
function without<Item>(
  items: readonly Item[],
  others: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  if (others.length === 0) return [...items];
  const left = groupBy(others, keyOf);
  return items.filter((item) => left.get(keyOf(item))?.pop() === undefined);
}
