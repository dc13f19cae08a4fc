/** What a trial of devices found, and which work that gives to which. */
import type { Gpu } from '../../settings.ts';
import type { Job } from '../calls.ts';

export interface Timing {
  readonly job: Job;
  readonly size: number;
  readonly cpuMs: number;
  /** With the way to its process and back. */
  readonly gpuMs: number;
}

export interface Trial {
  readonly device: Gpu;
  readonly timings: readonly Timing[];
  /** Why it cannot be used. */
  readonly problem?: string;
}

export interface Plan {
  readonly device: Gpu;
  /** The least size of each job that goes to it. */
  readonly from: Partial<Record<Job, number>>;
}

/** The rows of a batch, or the length of a sentence. */
export function sizeOf([first]: readonly unknown[]): number {
  return Array.isArray(first) || typeof first === 'string' ? first.length : 1;
}

/** A smaller gain may be noise, and is not worth a second process. */
function isWon({ cpuMs, gpuMs }: Timing): boolean {
  return gpuMs < 0.8 * cpuMs - 1;
}

/** For the device that saves the most time. Nothing, where the CPU is best at everything. */
export function planOf(trials: readonly Trial[]): Plan | undefined {
  const plans = trials.map(({ device, timings }) => {
    const won = timings.filter(({ job, size }) =>
      timings.every((other) => other.job !== job || other.size < size || isWon(other)),
    );
    const saved = won.reduce((total, { cpuMs, gpuMs }) => total + cpuMs - gpuMs, 0);
    const from = Object.fromEntries(won.toReversed().map(({ job, size }) => [job, size]));
    return { device, from, saved };
  });
  return plans.filter(({ saved }) => saved > 0).sort((a, b) => b.saved - a.saved)[0];
}
