/** The models, run on a thread of their own, since a run blocks the thread that it is on. */
import { Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import { messageOf, UserError } from '../errors.ts';
import { MODELS_FOLDER, WORKER_SCRIPT } from '../installation.ts';
import type { Models } from '../models.ts';
import { once } from '../text/collections.ts';
import { refuseTelemetry } from './graph.ts';
import { newRunLock, takeForGood, type RunLock } from './run-lock.ts';

export interface WorkerData {
  readonly folder: string;
  readonly lock: RunLock;
}

function startWorker(): { worker: Worker; remote: BirpcReturn<Models> } {
  refuseTelemetry();
  const workerData: WorkerData = { folder: MODELS_FOLDER, lock: newRunLock() };
  const worker = new Worker(WORKER_SCRIPT, { workerData });
  const remote = createBirpc<Models>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on('message', listener),
      timeout: -1,
    },
  );
  worker.on('error', (error) => remote.$close(error));
  process.on('exit', () => takeForGood(workerData.lock));
  return { worker, remote };
}

/** The thread starts with the first call, and keeps the process alive only while it has work. */
export function threadedModels(): Models {
  const started = once(startWorker);
  let pending = 0;

  async function call<Result>(job: (remote: Models) => Promise<Result>): Promise<Result> {
    const { worker, remote } = started();
    if (pending++ === 0) worker.ref();
    try {
      return await job(remote);
    } catch (error) {
      throw new UserError(messageOf(error));
    } finally {
      if (--pending === 0) worker.unref();
    }
  }

  return {
    debtProbabilities: (...args) => call((remote) => remote.debtProbabilities(...args)),
    debtAttributions: (...args) => call((remote) => remote.debtAttributions(...args)),
    proposeEdits: (...args) => call((remote) => remote.proposeEdits(...args)),
    staleProbabilities: (...args) => call((remote) => remote.staleProbabilities(...args)),
    rewriteProbabilities: (...args) => call((remote) => remote.rewriteProbabilities(...args)),
  };
}
