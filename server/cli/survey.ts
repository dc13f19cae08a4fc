/** Runs both analyses over many files. The model's thread scores a batch while the next is parsed. */
import { setImmediate } from 'node:timers/promises';
import { newDebt, type Job } from '../debt/new-debt.ts';
import { messageOf } from '../errors.ts';
import type { Finding, Rule } from '../finding.ts';
import { threadedModels } from '../inference/threaded-models.ts';
import { findComments } from '../java/lexer.ts';
import { loadParser } from '../java/parser.ts';
import type { Models } from '../models.ts';
import type { Settings } from '../settings.ts';
import { findStale, mayBeProvablyWrong } from '../stale/analyse.ts';
import type { Engine } from '../stale/engine.ts';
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
  /** The rules whose model failed. */
  readonly incomplete: readonly Rule[];
}

interface FileJob extends Job {
  readonly path: string;
}

const CHARACTERS_PER_BATCH = 400_000;
/** Bounds the memory held for batches that wait for the model. */
const BATCHES_AHEAD = 4;

function* batchesOf(changes: Iterable<Change>, files: Files): Generator<FileJob[]> {
  let [batch, size] = [[] as FileJob[], 0];
  for (const { source, before } of changes) {
    const { path, text } = source;
    batch.push({
      path,
      text,
      before,
      settings: files.settingsOf(path),
      comments: findComments(text),
    });
    if ((size += text.length) < CHARACTERS_PER_BATCH) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield batch;
}

/** What is new in each file. In one with no earlier text, that is everything. */
export async function survey(changes: Iterable<Change>, files: Files): Promise<Survey> {
  const loading = loadParser();
  const threaded = threadedModels();
  let models: Models | undefined = threaded;
  const results: FileFindings[] = [];
  const pending: Promise<void>[] = [];
  const incomplete = new Set<Rule>();
  const warn = (problem: unknown): void => {
    incomplete.add('stale/text');
    complain(messageOf(problem));
  };
  let fileCount = 0;

  for (const batch of batchesOf(changes, files)) {
    fileCount += batch.length;
    const debt = newDebt(batch, models).catch((error: unknown) => {
      complain(`${messageOf(error)}. Only marked debt is reported.`);
      incomplete.add('debt/unmarked');
      return newDebt(batch, (models = undefined));
    });
    const engine = { parser: await loading, models: threaded, warn };
    const stale = Promise.all(batch.map((job) => newlyStale(engine, job)));
    const found = Promise.all([stale, debt]).then(([stales, debts]) =>
      batch.forEach((job, index) => {
        const findings = [...(stales[index] ?? []), ...(debts.get(job) ?? [])].sort(byStart);
        const { path, text, settings } = job;
        if (findings.length > 0) results.push({ path, text, settings, findings });
      }),
    );
    pending.push(found);
    await Promise.all([pending.at(-BATCHES_AHEAD), setImmediate()]);
  }
  await Promise.all(pending);
  results.sort((a, b) => (a.path < b.path ? -1 : 1));
  return { fileCount, results, incomplete: [...incomplete] };
}

async function newlyStale(
  engine: Engine,
  { text, before, comments, settings }: Job,
): Promise<Finding[]> {
  if (before === undefined && !comments.some(mayBeProvablyWrong)) return [];
  const history = before === undefined ? [] : [engine.parser.file(before)];
  return findStale(engine, { history, file: engine.parser.file(text, comments), settings });
}
