import type { JavaParser } from '../java/parser.ts';
import type { Models } from '../models.ts';

export interface Engine {
  readonly parser: JavaParser;
  readonly models: Models;
  /** Told when a model fails. The analysis goes on without it. */
  readonly warn: (problem: unknown) => void;
}

export function orNothing<Item>({ warn }: Engine, answer: Promise<Item[]>): Promise<Item[]> {
  return answer.catch((problem: unknown) => {
    warn(problem);
    return [];
  });
}
