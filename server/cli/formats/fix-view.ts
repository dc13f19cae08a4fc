import type { Fix } from '../../finding.ts';
import { applyEdits } from '../../text/edit.ts';
import { lineSpan, type Lines } from '../../text/positions.ts';

/** The whole lines that a fix touches, before and after it. */
export function linesChanged(lines: Lines, { edits }: Fix): { before: string; after: string } {
  const first = lines.positionAt(Math.min(...edits.map(({ start }) => start))).line;
  const last = lines.positionAt(Math.max(...edits.map(({ end }) => end))).line;
  const { start, end } = lineSpan(lines, first, last);
  const before = lines.getText().slice(start, end);
  return { before, after: applyEdits(before, edits, start) };
}
