/** Runs both analyses over many files. The model's thread scores a batch while the next is parsed. */
import { setImmediate } from 'node:timers/promises';
import { newDebt, type Job } from '../debt/new-debt.ts';
import { messageOf } from '../errors.ts';
import type { Finding } from '../finding.ts';
import { findComments } from '../java/lexer.ts';
import type { Models } from '../models.ts';
import type { Settings } from '../settings.ts';
import { unsilenced } from '../silence/filter.ts';
import { findStale, mayBeProvablyWrong } from '../stale/analyse.ts';
import type { Engine } from '../stale/engine.ts';
import { once } from '../text/collections.ts';
import { byStart } from '../text/span.ts';
import { loadEngine, models as threaded } from './engine.ts';
import type { Files } from './files.ts';
import { revisionOf, type Selected } from './selection.ts';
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
}

type FileJob = Job & Selected;

const CHARACTERS_PER_BATCH = 400_000;
/** Bounds the memory held for batches that wait for the model. */
const BATCHES_AHEAD = 4;

function* batchesOf(selection: Iterable<Selected>, files: Files): Generator<FileJob[]> {
  let [batch, size] = [[] as FileJob[], 0];
  for (const selected of selection) {
    const { path, text } = selected.source;
    const comments = selected.parsed?.file.comments ?? findComments(text);
    batch.push({ ...selected, text, comments, settings: files.settingsOf(path) });
    if ((size += text.length) < CHARACTERS_PER_BATCH) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield batch;
}

/** What is new in each file. In one with no earlier text, that is everything. */
export async function survey(selection: Iterable<Selected>, files: Files): Promise<Survey> {
  const loading = loadEngine(() => files.failedRules.add('stale/text'));
  let models: Models | undefined = threaded;
  const results: FileFindings[] = [];
  const pending: Promise<unknown>[] = [];
  let fileCount = 0;

  for (const batch of batchesOf(selection, files)) {
    fileCount += batch.length;
    const debt = newDebt(batch, models).catch((error: unknown) => {
      complain(`${messageOf(error)}. Only marked debt is reported.`);
      files.failedRules.add('debt/unmarked');
      return newDebt(batch, (models = undefined));
    });
    const engine = await loading;
    const found = batch.map((job) =>
      findingsIn(engine, job, debt, files).then((findings) => {
        const { source, text, settings } = job;
        if (findings.length > 0) results.push({ path: source.path, text, settings, findings });
      }),
    );
    pending.push(Promise.all(found));
    await Promise.all([pending.at(-BATCHES_AHEAD), setImmediate()]);
  }
  await Promise.all(pending);
  return { fileCount, results: inOrder(results) };
}

export function inOrder(results: readonly FileFindings[]): FileFindings[] {
  return results.toSorted((a, b) => (a.path < b.path ? -1 : 1));
}

/** Not `async`, so that a damaged file of accepted findings stops the command here and now. */
function findingsIn(
  engine: Engine,
  job: FileJob,
  debts: Promise<ReadonlyMap<Job, Finding[]>>,
  files: Files,
): Promise<Finding[]> {
  const { source, before, comments } = job;
  const accepted = files.acceptedIn(source.path);
  const revision = once(() => revisionOf(engine.parser, job, files, comments));
  const mayBeStale = before !== undefined || comments.some(mayBeProvablyWrong);
  const silencing = { ...job, accepted, parsed: () => revision().file };
  return Promise.all([mayBeStale ? findStale(engine, revision()) : [], debts]).then(
    ([stale, debt]) =>
      [...stale, ...(debt.get(job) ?? []).filter(unsilenced(silencing))].sort(byStart),
  );
}
