/** The models on the CPU, on a thread of their own, since a run blocks the thread that it is on. */
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { script } from '../installation.ts';
import { keepingAlive, type Call } from './calls.ts';
import { newRunLock, takeForGood } from './run-lock.ts';
import { refuseTelemetry } from './runtime.ts';

export function startThread(): Call {
  refuseTelemetry();
  const lock = newRunLock();
  const worker = new Worker(script('worker'), { workerData: lock });
  const remote = createBirpc<{ call: Call }>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on('message', listener),
      timeout: -1,
    },
  );
  worker.on('error', (error) => remote.$close(error));
  process.on('exit', () => takeForGood(lock));
  return keepingAlive(worker, (job, args) => remote.call(job, args));
}
