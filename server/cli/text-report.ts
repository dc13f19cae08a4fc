/** Findings for a person: the message, the source with the place marked, and the fix as a diff. */
import { diffArrays } from 'diff';
import stringWidth from 'string-width';
import type { Finding, Fix } from '../finding.ts';
import { severityOf } from '../settings.ts';
import { applyEdits } from '../text/edit.ts';
import { lineSpan, linesOf, type Lines } from '../text/positions.ts';
import type { Span } from '../text/span.ts';
import type { FileFindings, Survey } from './survey.ts';
import { colours, counted, printable, shownPath } from './terminal.ts';

const SEVERITY_COLOURS = {
  error: colours.red,
  warning: colours.yellow,
  information: colours.blue,
  hint: colours.cyan,
};
const MAX_EXCERPT_LINES = 4;
/** Of a long line, this many characters are shown on each side of the marked place, and of it. */
const MAX_RUN = 120;

export function textReport({ results, fileCount }: Survey): string {
  const findings = results.flatMap((result) => result.findings);
  const safe = findings.filter(({ fixes }) => fixes[0]?.safe).length;
  const found = findings.length === 0 ? 'No findings' : counted(findings.length, 'finding');
  const advice =
    safe > 0 ? ` \`candor fix\` applies ${counted(safe, 'safe fix', 'safe fixes')}.` : '';
  const summary = `${found}; ${counted(fileCount, 'file')} checked.${advice}`;
  return `${[...results.flatMap(describeFile), summary].join('\n\n')}\n`;
}

function describeFile({ path, text, settings, findings }: FileFindings): string[] {
  const lines = linesOf(text);
  return findings.map((finding: Finding) => {
    const { line, character } = lines.positionAt(finding.start);
    const severity = severityOf(finding.rule, settings);
    const paint = SEVERITY_COLOURS[severity];
    const place = colours.bold(printable(`${shownPath(path)}:${line + 1}:${character + 1}:`));
    const rule = colours.dim(`[${finding.rule}]`);
    const [fix] = finding.fixes;
    return [
      `${place} ${paint(`${severity}:`)} ${printable(finding.message)} ${rule}`,
      ...excerpt(lines, text, finding, paint),
      ...(fix ? describeFix(lines, text, fix) : []),
    ].join('\n');
  });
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

function excerpt(
  lines: Lines,
  text: string,
  span: Span,
  paint: (text: string) => string,
): string[] {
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

function describeFix(lines: Lines, text: string, { title, safe, edits }: Fix): string[] {
  const first = lines.positionAt(Math.min(...edits.map(({ start }) => start))).line;
  const last = lines.positionAt(Math.max(...edits.map(({ end }) => end))).line;
  const { start, end } = lineSpan(lines, first, last);
  const before = text.slice(start, end);
  const split = (source: string): string[] => source.split(/\r\n?|\n/);
  const rows = [`  ${safe ? 'Safe fix' : 'Suggestion'}: ${printable(title)}`];
  for (const change of diffArrays(split(before), split(applyEdits(before, edits, start)))) {
    const [sign, paint] = change.added ? ['+', colours.green] : ['-', colours.red];
    for (const source of change.added || change.removed ? change.value : []) {
      rows.push(paint(`${sign.padStart(8)} ${clipped(source, 3 * MAX_RUN)}`));
    }
  }
  return rows;
}
