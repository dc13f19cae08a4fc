/** Sends each job to the CPU or to a GPU. Whatever a GPU fails at, the CPU does. */
import { messageOf } from '../../errors.ts';
import type { Gpu } from '../../settings.ts';
import { once } from '../../text/collections.ts';
import type { Call, Job } from '../calls.ts';
import type { Child } from './child.ts';
import { sizeOf, type Plan } from './plan.ts';

/** All the work, until it fails; then `warn` is told why. */
export function onNamed(device: Gpu, child: Child, cpu: Call, warn: (why: string) => void): Call {
  let failed = false;
  return async (job, args) => {
    if (failed) return cpu(job, args);
    return child.call(job, args).catch(async (error: unknown) => {
      // Where the CPU fails too, the device is not to blame.
      const answer = await cpu(job, args);
      if (!failed) warn(`The device ${device} failed, so the CPU is used. ${messageOf(error)}`);
      failed = true;
      child.stop();
      return answer;
    });
  };
}

/** The work that a plan gives it, once it has loaded the model for that: nothing waits for it. */
export function byPlan({ from }: Plan, start: () => Child, cpu: Call): Call {
  const child = once(start);
  const isReady = new Map<Job, boolean>();
  let failed = false;
  function giveUp(): void {
    failed = true;
    child().stop();
  }
  return (job, args) => {
    if (failed || sizeOf(args) < (from[job] ?? Infinity)) return cpu(job, args);
    if (!isReady.has(job)) {
      isReady.set(job, false);
      void child()
        .callIdly(job, args)
        .then(() => isReady.set(job, true), giveUp);
    }
    if (!isReady.get(job)) return cpu(job, args);
    return child()
      .call(job, args)
      .catch(() => {
        giveUp();
        return cpu(job, args);
      });
  };
}
