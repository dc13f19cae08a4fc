import { spawnSync } from 'node:child_process';

/** The first of a table is its head. */
export type Row = readonly string[];

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export async function timed(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

export interface Command {
  readonly line: readonly string[];
  readonly input?: string;
  /** A checker exits with an error when it finds something, so its output must show success. */
  readonly finished?: RegExp;
}

export interface Cost {
  readonly seconds: number;
  /** The peak of resident memory. */
  readonly megabytes: number;
}

/** Each one's median. They take turns, so that a busy moment of the machine slows all alike. */
export function costsOf(commands: readonly Command[], cwd: string, runs: number): Cost[] {
  const rounds = Array.from({ length: runs }, () => commands.map((each) => costOf(each, cwd)));
  return commands.map((_, at) => {
    const costs = rounds.flatMap((round) => round[at] ?? []);
    return {
      seconds: median(costs.map(({ seconds }) => seconds)),
      megabytes: median(costs.map(({ megabytes }) => megabytes)),
    };
  });
}

function costOf({ line, input, finished }: Command, cwd: string): Cost {
  const start = performance.now();
  const options = { cwd, input, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { error, status, stdout, stderr } = spawnSync('time', ['-f', '%M', ...line], options);
  const seconds = (performance.now() - start) / 1000;
  if (error) throw new Error(`GNU time is needed: ${error.message}`);
  if (finished ? !finished.test(stdout) : status !== 0) throw new Error(`${line[0]}: ${stderr}`);
  return { seconds, megabytes: (Number(/\d+\s*$/.exec(stderr)) * 1024) / 1e6 };
}
