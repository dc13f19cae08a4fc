/** The thread that runs the models on the CPU, one job at a time. */
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { MODELS_FOLDER } from '../installation.ts';
import { callOn, inTurn } from './calls.ts';
import { localModels } from './local-models.ts';
import { whileHolding, type RunLock } from './run-lock.ts';

const run = callOn(localModels(MODELS_FOLDER));
const call = inTurn((job, args) => whileHolding(workerData as RunLock, () => run(job, args)));

// Every command starts with debt. A failure is told when the model is needed.
call('debtProbabilities', [[]]).catch(() => undefined);

createBirpc(
  { call },
  {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on('message', listener),
  },
);
