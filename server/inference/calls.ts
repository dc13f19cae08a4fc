/** The models' methods as one function, to be sent to another thread or process, or routed. */
import type { Models } from '../models.ts';

export type Job = keyof Models;
export type Call = (job: Job, args: readonly unknown[]) => Promise<unknown>;

export function modelsOver(call: Call): Models {
  const method =
    <Name extends Job>(job: Name) =>
    (...args: Parameters<Models[Name]>) =>
      call(job, args) as ReturnType<Models[Name]>;
  return {
    debtProbabilities: method('debtProbabilities'),
    debtKinds: method('debtKinds'),
    debtAttributions: method('debtAttributions'),
    proposeEdits: method('proposeEdits'),
    staleProbabilities: method('staleProbabilities'),
    rewriteProbabilities: method('rewriteProbabilities'),
  };
}

export function callOn(models: Models): Call {
  return (job, args) => (models[job] as (...args: unknown[]) => Promise<unknown>)(...args);
}

/** One call at a time, in order. */
export function inTurn(call: Call): Call {
  let queue: Promise<unknown> = Promise.resolve();
  return (job, args) => {
    const result = queue.then(() => call(job, args));
    queue = result.catch(() => undefined);
    return result;
  };
}

/** Lets an idle thread or child keep this process alive only while it has work. */
export function keepingAlive(handle: { ref(): void; unref(): void }, call: Call): Call {
  let pending = 0;
  return async (job, args) => {
    if (pending++ === 0) handle.ref();
    try {
      return await call(job, args);
    } finally {
      if (--pending === 0) handle.unref();
    }
  };
}
