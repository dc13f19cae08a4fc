/** The one place where offsets become lines and characters, and back. */
import { TextDocument, type Range } from 'vscode-languageserver-textdocument';
import type { TextEdit } from './edit.ts';
import type { Span } from './span.ts';

export type Lines = Pick<TextDocument, 'positionAt' | 'offsetAt' | 'getText' | 'lineCount'>;

export function linesOf(text: string): Lines {
  return TextDocument.create('', 'java', 0, text);
}

export function rangeOf(lines: Lines, { start, end }: Span): Range {
  return { start: lines.positionAt(start), end: lines.positionAt(end) };
}

export function spanAt(lines: Lines, range: Range): Span {
  const [a, b] = [lines.offsetAt(range.start), lines.offsetAt(range.end)];
  return { start: Math.min(a, b), end: Math.max(a, b) };
}

/** From the start of one line to the end of another, without its line end. */
export function lineSpan(lines: Lines, first: number, last = first): Span {
  const [start, end] = [
    { line: first, character: 0 },
    { line: last, character: Number.MAX_SAFE_INTEGER },
  ];
  return spanAt(lines, { start, end });
}

export function rangeEdit(lines: Lines, edit: TextEdit): { range: Range; newText: string } {
  return { range: rangeOf(lines, edit), newText: edit.text };
}
