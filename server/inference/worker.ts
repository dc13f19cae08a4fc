/** The thread that runs the models, one job at a time. */
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Models } from '../models.ts';
import { localModels } from './local-models.ts';
import { whileHolding } from './run-lock.ts';
import type { WorkerData } from './threaded-models.ts';

const { folder, lock } = workerData as WorkerData;
const models = localModels(folder);
let queue: Promise<unknown> = Promise.resolve();

function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(() => whileHolding(lock, job));
  queue = result.catch(() => undefined);
  return result;
}

createBirpc<object, Models>(
  {
    debtProbabilities: (...args) => inTurn(() => models.debtProbabilities(...args)),
    debtAttributions: (...args) => inTurn(() => models.debtAttributions(...args)),
    proposeEdits: (...args) => inTurn(() => models.proposeEdits(...args)),
    staleProbabilities: (...args) => inTurn(() => models.staleProbabilities(...args)),
    rewriteProbabilities: (...args) => inTurn(() => models.rewriteProbabilities(...args)),
  },
  {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on('message', listener),
  },
);
