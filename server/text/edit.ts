import { diffLines, diffWordsWithSpace, type Change } from 'diff';
import { byStart, type Span } from './span.ts';

export interface TextEdit extends Span {
  readonly text: string;
}

/** Applies edits that do not overlap. `origin` is the offset at which `text` starts. */
export function applyEdits(text: string, edits: readonly TextEdit[], origin = 0): string {
  let result = '';
  let position = 0;
  for (const edit of edits.toSorted(byStart)) {
    result += text.slice(position, edit.start - origin) + edit.text;
    position = edit.end - origin;
  }
  return result + text.slice(position);
}

/** By bisection, since two runs are compared far faster than their characters are, one by one. */
function sharedLength(most: number, agree: (from: number, to: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (agree(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The one edit that spans all that differs between two texts. */
export function changedSpan(before: string, after: string, origin = 0): TextEdit {
  const shorter = Math.min(before.length, after.length);
  const prefix = sharedLength(
    shorter,
    (from, to) => before.slice(from, to) === after.slice(from, to),
  );
  const tail = (text: string, from: number, to: number) =>
    text.slice(text.length - to, text.length - from);
  const suffix = sharedLength(
    shorter - prefix,
    (from, to) => tail(before, from, to) === tail(after, from, to),
  );
  return {
    start: origin + prefix,
    end: origin + before.length - suffix,
    text: after.slice(prefix, after.length - suffix),
  };
}

/** Word-sized edits that turn one text into another. */
export function editsBetween(before: string, after: string): TextEdit[] {
  const changed = changedSpan(before, after);
  // From a line's start to a line's end, so that no word and no pair of surrogates is cut.
  const from = before.slice(0, changed.start).lastIndexOf('\n') + 1;
  const kept = before.length - (before.indexOf('\n', changed.end) + 1 || before.length);
  const [old = '', current = ''] = [before, after].map((text) =>
    text.slice(from, text.length - kept),
  );
  return editsOf(diffLines(old, current), from).flatMap(({ start, end, text }) =>
    editsOf(diffWordsWithSpace(before.slice(start, end), text), start),
  );
}

function editsOf(changes: readonly Change[], origin: number): TextEdit[] {
  const edits: TextEdit[] = [];
  let position = origin;
  for (const { added, removed, value } of changes) {
    const start = position;
    if (!added) position += value.length;
    if (!added && !removed) continue;
    const joined = edits.at(-1)?.end === start ? edits.pop() : undefined;
    const text = (joined?.text ?? '') + (added ? value : '');
    edits.push({ start: joined?.start ?? start, end: position, text });
  }
  return edits;
}
