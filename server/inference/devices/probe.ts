/** The process that tries the devices for a server, and yields to all else while it does. */
import { constants, setPriority } from 'node:os';
import { remember } from './memory.ts';
import { candidates, tryDevices } from './trial.ts';

process.on('disconnect', () => process.exit());
setPriority(constants.priority.PRIORITY_LOW);
void tryDevices(candidates())
  .then(remember)
  .finally(() => process.exit());
