/** Runs the same work on a GPU and on the CPU, and compares the answers and the times. */
import { messageOf } from '../../errors.ts';
import { MODELS_FOLDER, OWN_RUNTIME } from '../../installation.ts';
import type { Gpu } from '../../settings.ts';
import { once } from '../../text/collections.ts';
import { callOn, type Call } from '../calls.ts';
import { localModels } from '../local-models.ts';
import { startChild } from './child.ts';
import { sizeOf, type Timing, type Trial } from './plan.ts';
import { samples, type Sample } from './samples.ts';

/** The providers that the runtime has on this platform. */
export function candidates(): Gpu[] {
  if (process.platform === 'darwin') return ['coreml', 'webgpu'];
  if (process.platform === 'win32') return ['dml', 'webgpu'];
  return OWN_RUNTIME ? ['cuda', 'webgpu'] : ['webgpu'];
}

/** The work, and the models on this thread's CPU to hold a device to. */
export const reference = once(async () => ({
  work: await samples(),
  cpu: callOn(localModels(MODELS_FOLDER)),
}));

export async function tryDevices(devices: readonly Gpu[]): Promise<Trial[]> {
  const { work, cpu } = await reference();
  const trials: Trial[] = [];
  for (const device of devices) {
    const child = startChild(device);
    trials.push({ device, ...(await compare(child.call, cpu, work)) });
    child.stop();
  }
  return trials;
}

export async function compare(
  gpu: Call,
  cpu: Call,
  work: readonly Sample[],
): Promise<Omit<Trial, 'device'>> {
  const timings: Timing[] = [];
  try {
    for (const [job, args] of work) {
      if (!agree(await gpu(job, args), await cpu(job, args))) {
        throw new Error(`Its answers to ${job} are not the CPU's`);
      }
      const gpuMs = await leastTime(() => gpu(job, args));
      timings.push({
        job,
        size: sizeOf(args),
        gpuMs,
        cpuMs: await leastTime(() => cpu(job, args)),
      });
    }
    return { timings };
  } catch (error) {
    return { timings: [], problem: messageOf(error) };
  }
}

/** Rounding differs between devices by far less than this. */
const TOLERANCE = 0.002;

function agree(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number') {
    return Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(b));
  }
  if (!(a instanceof Object && b instanceof Object)) return a === b;
  const [own, others] = [Object.values(a), Object.values(b)];
  return own.length === others.length && own.every((each, at) => agree(each, others[at]));
}

async function leastTime(run: () => Promise<unknown>): Promise<number> {
  const times = [];
  for (let left = 3; left > 0; left--) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}
