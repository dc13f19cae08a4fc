import { messageOf } from '../errors.ts';
import { threadedModels } from '../inference/threaded-models.ts';
import { loadParser } from '../java/parser.ts';
import type { Engine } from '../stale/engine.ts';
import { complain } from './terminal.ts';

export async function loadEngine(): Promise<Engine> {
  const warn = (problem: unknown): void => complain(messageOf(problem));
  return { models: threadedModels(), parser: await loadParser(), warn };
}
