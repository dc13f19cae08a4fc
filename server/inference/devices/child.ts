/** The models on a GPU, in a child process, where a driver can crash or hang and harm nothing. */
import { fork } from 'node:child_process';
import { createBirpc } from 'birpc';
import { script } from '../../installation.ts';
import type { Gpu } from '../../settings.ts';
import { inTurn, keepingAlive, type Call } from '../calls.ts';

export interface Child {
  readonly call: Call;
  /** As `call`, but this process may exit without the answer. */
  readonly callIdly: Call;
  stop(): void;
}

/** Far longer than any job takes on a CPU. */
const PATIENCE_MS = 30_000;

export function startChild(device: Gpu): Child {
  const child = fork(script('device-worker'), [device], {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const remote = createBirpc<{ call: Call }>(
    {},
    {
      post: (message: object) => child.send(message),
      on: (listener) => child.on('message', listener),
      timeout: PATIENCE_MS,
      onTimeoutError() {
        throw new Error(`It gave no answer in ${PATIENCE_MS / 1000} seconds`);
      },
    },
  );
  const stop = (): void => void child.kill('SIGKILL');
  process.on('exit', stop);
  child.on('error', (error) => remote.$close(error));
  child.on('exit', (code, signal) => {
    process.off('exit', stop);
    remote.$close(new Error(`Its process ended with ${signal ?? `code ${code}`}`));
  });
  child.unref();
  child.channel?.unref();
  // Jobs queue here, so that the time limit counts no waiting.
  const callIdly = inTurn((job, args) => remote.call(job, args));
  return { call: keepingAlive(child, callIdly), callIdly, stop };
}
