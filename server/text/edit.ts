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

/** The one edit that spans all that differs between two texts. */
export function changedSpan(before: string, after: string, origin = 0): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let prefix = 0;
  while (prefix < shorter && before[prefix] === after[prefix]) prefix++;
  let suffix = 0;
  while (suffix < shorter - prefix && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  return {
    start: origin + prefix,
    end: origin + before.length - suffix,
    text: after.slice(prefix, after.length - suffix),
  };
}

/** Word-sized edits that turn one text into another. */
export function editsBetween(before: string, after: string): TextEdit[] {
  return editsOf(diffLines(before, after), 0).flatMap(({ start, end, text }) =>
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
