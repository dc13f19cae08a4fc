/** GitHub Actions' workflow commands, which put each finding on its line of a pull request. */
import { resolve } from 'node:path';
import { rangeOf } from '../../text/positions.ts';
import { pathFrom } from '../../workspace/discovery.ts';
import type { Outcome } from '../report.ts';
import { printable } from '../terminal.ts';
import { entriesOf, type Entry } from './entries.ts';
import { fixLine, sinceLine, summaryOf } from './wording.ts';

const COMMANDS = { error: 'error', warning: 'warning', information: 'notice', hint: 'notice' };

export function annotations(outcome: Outcome): string {
  return [...entriesOf(outcome).map(annotation), printable(summaryOf(outcome)), ''].join('\n');
}

function annotation(entry: Entry): string {
  const { start, end } = rangeOf(entry.lines, entry);
  // GitHub takes columns only within one line, and counts the last one in.
  const columns = start.line === end.line && { col: start.character + 1, endColumn: end.character };
  const properties = Object.entries({
    file: pathFrom(process.env.GITHUB_WORKSPACE ?? '.', resolve(entry.path)),
    line: start.line + 1,
    endLine: end.line + 1,
    ...columns,
    title: entry.rule,
  }).map(([name, value]) => `${name}=${printable(escaped(`${value}`, /[%\r\n:,]/g))}`);
  const body = [entry.message, sinceLine(entry), entry.fixes.map(fixLine)[0]]
    .flatMap((line) => (line === undefined ? [] : printable(line)))
    .join('\n');
  return `::${COMMANDS[entry.severity]} ${properties.join(',')}::${escaped(body, /[%\n]/g)}`;
}

function escaped(text: string, special: RegExp): string {
  return text.replace(special, (mark) => encodeURIComponent(mark));
}
