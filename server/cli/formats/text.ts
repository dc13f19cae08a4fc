/** Findings for a person: the message, the source with the place marked, and the fix as a diff. */
import { diffArrays } from 'diff';
import stringWidth from 'fast-string-width';
import type { Fix } from '../../finding.ts';
import { lineSpan, type Lines } from '../../text/positions.ts';
import type { Span } from '../../text/span.ts';
import type { Outcome } from '../report.ts';
import { colours, printable } from '../terminal.ts';
import { entriesOf, type Entry } from './entries.ts';
import { linesChanged } from './fix-view.ts';
import { fixLine, sinceLine, summaryOf } from './wording.ts';

const SEVERITY_COLOURS = {
  error: colours.red,
  warning: colours.yellow,
  information: colours.blue,
  hint: colours.cyan,
};
const MAX_EXCERPT_LINES = 4;
/** Of a long line, this many characters are shown on each side of the marked place, and of it. */
const MAX_RUN = 120;

export function textReport(outcome: Outcome): string {
  return `${[...entriesOf(outcome).map(describe), printable(summaryOf(outcome))].join('\n\n')}\n`;
}

function describe(entry: Entry): string {
  const { path, lines, severity, message } = entry;
  const { line, character } = lines.positionAt(entry.start);
  const paint = SEVERITY_COLOURS[severity];
  const place = colours.bold(printable(`${path}:${line + 1}:${character + 1}:`));
  const [[fix], since] = [entry.fixes, sinceLine(entry)];
  return [
    `${place} ${paint(`${severity}:`)} ${printable(message)} ${colours.dim(`[${entry.rule}]`)}`,
    ...excerpt(lines, entry, paint),
    ...(since ? [`  ${printable(since)}`] : []),
    ...(fix ? describeFix(lines, fix) : []),
  ].join('\n');
}

export function gutter(line: number | undefined, mark = '|'): string {
  return colours.dim(`${`${line === undefined ? '' : line + 1}`.padStart(6)} ${mark}`);
}

export function shown(source: string): string {
  return printable(source).replace(/[\t\f]/g, '    ');
}

function clipped(source: string, most = MAX_RUN): string {
  return shown(source.length > most ? `${source.slice(0, most)}…` : source);
}

function excerpt(lines: Lines, span: Span, paint: (text: string) => string): string[] {
  const text = lines.getText();
  const [first, last] = [lines.positionAt(span.start).line, lines.positionAt(span.end).line];
  const rows = [];
  for (let line = first; line <= Math.min(last, first + MAX_EXCERPT_LINES - 1); line++) {
    const whole = lineSpan(lines, line);
    const margin = /^[\s*/]*/.exec(text.slice(whole.start, whole.end))?.[0].length ?? 0;
    const start = line === first ? span.start : whole.start + margin;
    const end = Math.max(start, Math.min(span.end, whole.end));
    const from = Math.max(whole.start, start - MAX_RUN);
    const head = (from > whole.start ? '…' : '') + shown(text.slice(from, start));
    const marked = clipped(text.slice(start, end));
    // Printed in parts, the line could still spell a command where they meet.
    rows.push(`${gutter(line)} ${printable(head + marked + clipped(text.slice(end, whole.end)))}`);
    const carets = paint('^'.repeat(stringWidth(marked)));
    if (marked !== '') rows.push(`${gutter(undefined)} ${' '.repeat(stringWidth(head))}${carets}`);
  }
  return rows;
}

function describeFix(lines: Lines, fix: Fix): string[] {
  const { before, after } = linesChanged(lines, fix);
  const split = (source: string): string[] => source.split(/\r\n?|\n/);
  const rows = [`  ${printable(fixLine(fix))}`];
  for (const change of diffArrays(split(before), split(after))) {
    const [sign, paint] = change.added ? ['+', colours.green] : ['-', colours.red];
    for (const source of change.added || change.removed ? change.value : []) {
      rows.push(paint(`${sign.padStart(8)} ${clipped(source, 3 * MAX_RUN)}`));
    }
  }
  return rows;
}
