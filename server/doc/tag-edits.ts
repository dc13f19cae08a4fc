/** Edits of whole block tags: deleting, inserting and reordering them. */
import { lineStart } from '../java/lexer.ts';
import type { TextEdit } from '../text/edit.ts';
import type { Span } from '../text/span.ts';
import { plainText, type Doc, type Unit } from './model.ts';

/** More white space than this never stands between a sentence and its markup. */
const NEARBY = 200;

function source({ comment }: Doc, start: number, end: number): string {
  return comment.text.slice(start - comment.start, end - comment.start);
}

/** Where the content before an offset ends, or nothing where there is none. */
function contentBefore(doc: Doc, offset: number): number | undefined {
  const length = plainText(doc, doc.comment.start, offset).trimEnd().length;
  return length === 0 ? undefined : doc.comment.start + length;
}

/** Where the content after an offset starts, or nothing where there is none. */
function contentAfter(doc: Doc, offset: number): number | undefined {
  const length = plainText(doc, offset, doc.comment.end).trimStart().length;
  return length === 0 ? undefined : doc.comment.end - length;
}

function lineBreaks(doc: Doc, start: number, end: number): number {
  return plainText(doc, start, end).split(/\r\n?|\n/).length - 1;
}

/** A sentence that is all of its paragraph or list item takes that markup along. */
function withOwnBlock(doc: Doc, { start, end }: Span): Span {
  const [head, tail] = [
    plainText(doc, Math.max(doc.comment.start, start - NEARBY), start),
    plainText(doc, end, end + NEARBY),
  ];
  const [opener = '', name] = /<(p|li)>\s*$/i.exec(head) ?? [];
  if (name === undefined) return { start, end };
  const closer = new RegExp(`^\\s*</${name}>`, 'i').exec(tail)?.[0] ?? '';
  const isAlone = closer !== '' || new RegExp(`^\\s*(?:$|@|<${name}>|</[uo]l>)`, 'i').test(tail);
  return isAlone ? { start: start - opener.length, end: end + closer.length } : { start, end };
}

/** Deletes a tag or a sentence with its lines. Of the gaps on either side, the wider stays. */
export function deleteUnit(doc: Doc, unit: Unit): TextEdit {
  const { start, end } = unit.tag === undefined ? withOwnBlock(doc, unit) : unit;
  const [before, after] = [contentBefore(doc, start), contentAfter(doc, end)];
  if (before !== undefined && after === end) return { start: before, end, text: '' };
  if (after === undefined) {
    const margin = /(?<![ \t])[ \t]*$/.exec(source(doc, doc.comment.start, start))?.[0] ?? '';
    return { start: before ?? start - margin.length, end, text: '' };
  }
  return before === undefined || lineBreaks(doc, before, start) >= lineBreaks(doc, end, after)
    ? { start, end: after, text: '' }
    : { start: before, end, text: '' };
}

/** Puts a tag on a line of its own next to another, with that one's margin and line end. */
export function insertTag(
  doc: Doc,
  fileText: string,
  tag: string,
  side: 'before' | 'after',
  neighbour: Unit,
): TextEdit {
  const start = lineStart(fileText, neighbour.start);
  const nearby = doc.comment.text + fileText.slice(Math.max(0, start - 2), start) + fileText;
  const lineEnd = /\r\n?|\n/.exec(nearby)?.[0] ?? '\n';
  const prefix = fileText.slice(start, neighbour.start);
  const indent = /^[ \t]*/.exec(prefix)?.[0] ?? '';
  const opener = doc.comment.style === 'markdown' ? '/// ' : ' * ';
  const margin =
    lineEnd + (/^[ \t]*(?:(?:\*+|\/{3})[ \t]*)?$/.test(prefix) ? prefix : indent + opener);
  return side === 'before'
    ? { start: neighbour.start, end: neighbour.start, text: tag + margin }
    : { start: neighbour.end, end: neighbour.end, text: margin + tag };
}

/** Puts each of the `wanted` tags where the one at its index in `present` stands. */
export function reorderTags(
  doc: Doc,
  present: readonly Unit[],
  wanted: readonly Unit[],
): TextEdit[] {
  return present.flatMap((slot, index) => {
    const tag = wanted[index];
    if (!tag || tag === slot) return [];
    return [{ start: slot.start, end: slot.end, text: source(doc, tag.start, tag.end) }];
  });
}
