/** Writes users' text where it could otherwise be taken for a command. */
import { WriteStream } from 'node:tty';
import picocolors from 'picocolors';
import { pathFrom } from '../workspace/discovery.ts';

export const EXIT = { clean: 0, findings: 1, failed: 2 } as const;

/** Unlike the library's default, a CI job gets no colour unless it asks. */
export const colours = picocolors.createColors(
  (process.stdout.isTTY || 'FORCE_COLOR' in process.env) && WriteStream.prototype.hasColors(),
);

const CONTROL = /(?![\t\f])[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/u;
/** How GitHub Actions, Azure Pipelines and TeamCity are told what to do from a log. */
const LOG_COMMAND = /#(?=#(?:vso|teamcity)?\[)|:(?<=^\s*:)(?=:[\w-]+(?: .*)?::)/u;
const UNSAFE = new RegExp(`${CONTROL.source}|${LOG_COMMAND.source}`, 'gu');

/** One line, with what a terminal or a CI log would obey as `\u` escapes, which JSON reads back. */
export function printable(line: string): string {
  return line.replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printableLines(text: string): string {
  return text.replace(/(?:[^\r\n]|\r(?!\n))+/g, printable);
}

export function shownPath(path: string): string {
  return pathFrom('.', path);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function asJson(value: unknown): string {
  return `${printableLines(JSON.stringify(value, undefined, 2))}\n`;
}

/** Node drops what a file on a full disk did not take of one write, and fails only on the next. */
export function print(text: string): void {
  process.stdout.write(text.slice(0, -1));
  process.stdout.write(text.slice(-1));
}

export function printLine(line: string): void {
  print(`${printable(line)}\n`);
}

const said = new Set<string>();

/** Says a thing once. */
export function complain(message: string): void {
  if (said.has(message)) return;
  said.add(message);
  process.stderr.write(`candor: ${printable(message)}\n`);
}
