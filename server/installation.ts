/** Where the package's own files are. This module is one folder deep, in source and in `dist/`. */
import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };

export const VERSION = manifest.version;

export const MODELS_FOLDER =
  process.env.CANDOR_MODELS ?? fileURLToPath(new URL('../models', import.meta.url));

export const WORKER_SCRIPT = new URL('../dist/worker.js', import.meta.url);
