/** How the time of `check` grows with its input, on made-up files that a rename has made stale. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { candor } from './client.ts';
import { costsOf, type Row } from './timing.ts';

const times = (count: number, part: (at: number) => string): string[] =>
  Array.from({ length: count }, (_, at) => part(at));

function method(name: string, type: string, parameter: string, prose: string): string {
  return `  /**
   * Waits {@code millis} for the ${type}. ${prose}
   *
   * @param millis the millis to wait
   */
  void ${name}(${type} owner, long ${parameter}) { owner.${name}(${parameter}); }\n`;
}

/** The members of each file, for a size and for the parameter's name. Each starts where its work shows. */
const SHAPES: Record<string, [size: number, (size: number, name: string) => string[][]]> = {
  Files: [
    100,
    (size, name) => times(size, (at) => method(`m${at}`, 'T', name, '')).map((m) => [m]),
  ],
  Methods: [100, (size, name) => [times(size, (at) => method(`m${at}`, 'T', name, ''))]],
  Overloads: [
    100,
    (size, name) => [
      times(size, (at) => method('m', `T${at}`, name, `See {@link #m(T${at}, long)}.`)),
    ],
  ],
  'Sentences in a comment': [
    200,
    (size, name) => {
      const prose = times(
        size,
        (at) => `\n   * Step ${at} takes {@code millis}, or <b>more</b> millis.`,
      );
      return [[method('m', 'T', name, prose.join(''))]];
    },
  ],
  'Words in a sentence': [
    1000,
    (size, name) => [
      [method('m', 'T', name, 'then {@code millis} or\n   * more millis '.repeat(size / 5))],
    ],
  ],
};

function secondsFor(files: (name: string) => string[][], runs: number): number {
  const root = mkdtempSync(join(tmpdir(), 'candor-growth-'));
  const git = (...args: string[]) => execFileSync('git', args, { cwd: root, stdio: 'ignore' });
  function write(name: string): void {
    for (const [at, members] of files(name).entries()) {
      writeFileSync(join(root, `C${at}.java`), `class C${at} {\n${members.join('\n')}}\n`);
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

/** The time of an input of size 1 is taken off both, or the process's start would hide the growth. */
export function* growth(_: unknown, runs: number): Generator<Row> {
  yield ['`check` of', 'Size', 'Time', 'Of ten times that', 'Ratio', "Ratio, less a start's time"];
  const start = secondsFor((name) => [[method('m', 'T', name, '')]], runs);
  for (const [shape, [size, files]] of Object.entries(SHAPES)) {
    const [small = NaN, large = NaN] = [size, 10 * size].map((count) =>
      secondsFor((name) => files(count, name), runs),
    );
    const ratios = [large / small, (large - start) / (small - start)].map((r) => r.toFixed(1));
    yield [shape, `${size}`, `${small.toFixed(2)} s`, `${large.toFixed(2)} s`, ...ratios];
  }
}
