/** The process that runs the models on the device that its argument names. */
import { createBirpc } from 'birpc';
import { MODELS_FOLDER } from '../../installation.ts';
import type { Gpu } from '../../settings.ts';
import { callOn } from '../calls.ts';
import { localModels } from '../local-models.ts';

// After a device has failed, ONNX Runtime crashes in an orderly exit.
const die = (): void => void process.kill(process.pid, 'SIGKILL');
process.on('disconnect', die).on('error', die);

createBirpc(
  { call: callOn(localModels(MODELS_FOLDER, process.argv[2] as Gpu)) },
  {
    post: (message: object) => process.send?.(message),
    on: (listener) => process.on('message', listener),
  },
);
