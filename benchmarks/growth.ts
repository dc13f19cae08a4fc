/** How the time of `check` grows with its input, on made-up files that a rename has made stale. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { candor } from './client.ts';
import { costsOf, type Row } from './timing.ts';

function times<Part>(count: number, part: (at: number) => Part): Part[] {
  return Array.from({ length: count }, (_, at) => part(at));
}

function method(name: string, type = 'T', prose = ''): string {
  return `  /**
   * Waits {@code millis} for the ${type}. ${prose}
   *
   * @param millis the millis to wait
   */
  void ${name}(${type} owner, long PARAMETER) { owner.${name}(PARAMETER); }\n`;
}

const overload = (at: number): string => method('m', `T${at}`, `See {@link #m(T${at}, long)}.`);
const sentence = (at: number): string => `\n   * Step ${at} takes {@code millis}, or more millis.`;
const FIVE_WORDS = 'then {@code millis} or\n   * more millis ';

/** The members of each file. The comments stay within the length that `stale/text` reads. */
const SHAPES: [name: string, size: number, files: (size: number) => string[][]][] = [
  ['Files', 100, (size) => times(size, (at) => [method(`m${at}`)])],
  ['Methods', 100, (size) => [times(size, (at) => method(`m${at}`))]],
  ['Overloads', 100, (size) => [times(size, overload)]],
  ['Sentences in a comment', 80, (size) => [[method('m', 'T', times(size, sentence).join(''))]]],
  ['Words in a sentence', 500, (size) => [[method('m', 'T', FIVE_WORDS.repeat(size / 5))]]],
];

function secondsFor(files: readonly string[][], runs: number): number {
  const root = mkdtempSync(join(tmpdir(), 'candor-growth-'));
  const git = (...args: string[]) => execFileSync('git', args, { cwd: root, stdio: 'ignore' });
  function write(name: string): void {
    for (const [at, members] of files.entries()) {
      const body = members.join('\n').replaceAll('PARAMETER', name);
      writeFileSync(join(root, `C${at}.java`), `class C${at} {\n${body}}\n`);
    }
  }
  try {
    write('millis');
    git('init');
    git('add', '.');
    git('-c', 'user.name=bench', '-c', 'user.email=', 'commit', '--no-gpg-sign', '-m', 'Start');
    write('nanos');
    return costsOf([candor('check')], root, runs)[0]?.seconds ?? NaN;
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** A process's start hides some growth, so the last column takes the time of one method off both. */
export function* growth(_: unknown, runs: number): Generator<Row> {
  yield ['`check` of', 'Size', 'Time', 'Of ten times that', 'Ratio', "Ratio, less a start's time"];
  const start = secondsFor([[method('m')]], runs);
  for (const [shape, size, files] of SHAPES) {
    const [small, large] = [secondsFor(files(size), runs), secondsFor(files(10 * size), runs)];
    const ratios = [large / small, (large - start) / (small - start)].map((r) => r.toFixed(1));
    yield [shape, `${size}`, `${small.toFixed(2)} s`, `${large.toFixed(2)} s`, ...ratios];
  }
}
