/** The last trial of this machine's devices, in the user's cache. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { MODELS_FOLDER, OWN_RUNTIME, VERSION } from '../../installation.ts';
import { PLATFORM } from '../runtime.ts';
import type { Trial } from './plan.ts';

export const MEMORY_FILE = join(envPaths('candor', { suffix: '' }).cache, 'devices.json');

/** A trial holds for these alone. The month is among them, since drivers change unseen. */
function circumstances(): string {
  const month = new Date().toISOString().slice(0, 7);
  return [VERSION, hostname(), PLATFORM, MODELS_FOLDER, OWN_RUNTIME, month].join('\n');
}

/** Nothing, where the file is absent, damaged or outdated. */
export function rememberedTrials(): Trial[] | undefined {
  try {
    const stored = JSON.parse(readFileSync(MEMORY_FILE, 'utf8')) as Record<string, Trial[]>;
    // The copy throws, here and not later, on what has another shape.
    return stored[circumstances()]?.map((trial) => ({ ...trial, timings: [...trial.timings] }));
  } catch {
    return undefined;
  }
}

export function remember(trials: readonly Trial[]): void {
  mkdirSync(dirname(MEMORY_FILE), { recursive: true });
  writeFileSync(MEMORY_FILE, JSON.stringify({ [circumstances()]: trials }));
}
