/** Where the package's own files are. This module is one folder deep, in source and in `dist/`. */
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

export const VERSION = manifest.version;

export const PACKAGE_FOLDER = join(import.meta.dirname, '..');

export const MODELS_FOLDER = process.env.CANDOR_MODELS ?? join(PACKAGE_FOLDER, 'models');

/** The folder of an `onnxruntime-node` to use in place of ours. */
export const OWN_RUNTIME = process.env.CANDOR_RUNTIME;

export function script(name: 'worker' | 'device-worker' | 'probe'): string {
  return join(PACKAGE_FOLDER, 'dist', `${name}.js`);
}
