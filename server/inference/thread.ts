/** The models on the CPU, on a thread of their own, since a run blocks the thread that it is on. */
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { messageOf } from '../errors.ts';
import { script } from '../installation.ts';
import { keepingAlive, type Call } from './calls.ts';
import { newRunLock, takeForGood } from './run-lock.ts';
import { refuseTelemetry } from './runtime.ts';

/** A thread that keeps dying is not worth its start on every keystroke. */
const MAX_DEATHS = 3;

let running: Call | undefined;
let deaths = 0;

/** Starts it, unless it runs. It loads for longer than all else, so a caller does this early. */
export function thread(): Call {
  return (running ??= start());
}

function start(): Call {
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
  const awaitRun = (): void => takeForGood(lock);
  process.on('exit', awaitRun);

  let cause = '';
  worker.on('error', (error) => (cause = `: ${messageOf(error)}`));
  worker.on('exit', () => {
    const death = new Error(`The models' thread died${cause}`);
    process.off('exit', awaitRun);
    running = ++deaths < MAX_DEATHS ? undefined : () => Promise.reject(death);
    remote.$close(death);
  });
  worker.unref();
  return keepingAlive(worker, (job, args) => remote.call(job, args));
}
