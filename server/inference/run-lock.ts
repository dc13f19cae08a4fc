/**
 * A process that exits while another thread is inside ONNX Runtime aborts. So the worker holds this
 * lock through each job, and the main thread takes it, for good, on its way out.
 */
const [FREE, HELD] = [0, 1];

/** Whether it is held, and whether the main thread is waiting for it. */
export type RunLock = Int32Array;

export function newRunLock(): RunLock {
  return new Int32Array(new SharedArrayBuffer(8));
}

export async function whileHolding<Result>(
  lock: RunLock,
  job: () => Promise<Result>,
): Promise<Result> {
  if (Atomics.load(lock, 1) === HELD || Atomics.compareExchange(lock, 0, FREE, HELD) !== FREE) {
    throw new Error('Candor is exiting');
  }
  try {
    return await job();
  } finally {
    Atomics.store(lock, 0, FREE);
    Atomics.notify(lock, 0);
  }
}

/** A worker that died holding the lock delays the exit this long. */
const PATIENCE_MS = 5000;

export function takeForGood(lock: RunLock): void {
  Atomics.store(lock, 1, HELD);
  while (Atomics.compareExchange(lock, 0, FREE, HELD) !== FREE) {
    if (Atomics.wait(lock, 0, HELD, PATIENCE_MS) === 'timed-out') return;
  }
}
