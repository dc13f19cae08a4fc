/** The debt that a change brought into some files. Moved and rewrapped comments are not new. */
import type { Finding } from '../finding.ts';
import { findComments, type Comment } from '../java/lexer.ts';
import type { Models } from '../models.ts';
import type { Settings } from '../settings.ts';
import { groupBy } from '../text/collections.ts';
import { debtCandidates, findDebt } from './analyse.ts';
import { readComments } from './readings.ts';

export interface Job {
  readonly text: string;
  readonly comments: readonly Comment[];
  /** The earlier text. Without one, all debt is new. */
  readonly before?: string;
  readonly settings: Settings;
}

export async function newDebt(
  batch: readonly Job[],
  models?: Models,
): Promise<Map<Job, Finding[]>> {
  const found = new Map<Job, Finding[]>();
  const bySettings = [...groupBy(batch, (job) => job.settings)].map(async ([settings, jobs]) => {
    const sides = jobs.map((job) => ({ job, ...differingComments(job) }));
    const readings = await readComments(
      sides.flatMap(({ come, gone }) => [...come, ...gone]),
      models,
      settings,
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

function differingComments({ text, before = '', comments, settings }: Job) {
  const [now, then] = [debtCandidates(text, comments, settings), findComments(before)];
  const textOf = (comment: Comment): string => comment.text;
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
