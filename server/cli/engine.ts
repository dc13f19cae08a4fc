import { setFlagsFromString } from 'node:v8';
import { messageOf } from '../errors.ts';
import { servedModels } from '../inference/served-models.ts';
import { loadParser } from '../java/parser.ts';
import type { Device } from '../settings.ts';
import type { Engine } from '../stale/engine.ts';
import { once } from '../text/collections.ts';
import { complain } from './terminal.ts';

// V8 would optimise the parser from its first moments, on the core that the models need. With
// thirty times its usual patience, it does so only where a run is long enough to gain.
setFlagsFromString('--wasm-tiering-budget=50000000');

let device: Device | undefined;

/** The first file's setting holds for a whole command. */
export function proposeDevice(set: Device): void {
  device ??= set;
}

export const models = servedModels({ device: () => device ?? 'cpu', warn: complain });
export const parserOnce = once(loadParser);

/** Has the detector loaded while this thread parses. A failure is told when a model is needed. */
export function warmUp(): void {
  models.staleProbabilities([{}]).catch(() => undefined);
}

export async function loadEngine(onFailure: () => void = () => undefined): Promise<Engine> {
  const warn = (problem: unknown): void => {
    onFailure();
    complain(messageOf(problem));
  };
  return { models, parser: await parserOnce(), warn };
}
