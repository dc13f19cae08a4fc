import { diffArrays } from 'diff';

/** Replaces the old items from `from` up to `to` with `insert`, which starts at `at` in the new. */
export interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly at: number;
  readonly insert: readonly string[];
}

/** The diff is quadratic in the number of edits. Past this many, the middle counts as rewritten. */
const MAX_EDITS = 400;

export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const changes = diffArrays([...before], [...after], { maxEditLength: MAX_EDITS });
  if (!changes) return [rewritten(before, after)];
  const hunks: Hunk[] = [];
  let [from, at] = [0, 0];
  let open = false;
  for (const { added, removed, value } of changes) {
    if (added || removed) {
      const hunk = (open ? hunks.pop() : undefined) ?? { from, to: from, at, insert: [] };
      hunks.push(added ? { ...hunk, insert: value } : { ...hunk, to: from + value.length });
    }
    open = added || removed;
    if (!added) from += value.length;
    if (!removed) at += value.length;
  }
  return hunks;
}

function rewritten(before: readonly string[], after: readonly string[]): Hunk {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return {
    from,
    to: before.length - kept,
    at: from,
    insert: after.slice(from, after.length - kept),
  };
}
