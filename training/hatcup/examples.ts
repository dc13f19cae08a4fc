/** Writes a folder of examples for the training script, encoded by the server's own code. */
import { createWriteStream, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { applyActions, writeSequence, type Action } from '../../server/doc/edit-sequence.ts';
import { encoder, END, SPECIAL_TOKENS, type Vocabulary } from '../../server/hatcup/encoding.ts';
import type { Inputs } from '../../server/hatcup/inputs.ts';

export interface Example {
  readonly repository: string;
  readonly inputs: Inputs;
  readonly actions: readonly Action[];
}

const WRITTEN = 1500;
const READ = 8000;

/** Ranks by the number of repositories that use a token: what one project says teaches little. */
function commonest(
  examples: readonly Example[],
  tokensOf: (example: Example) => string[],
): string[] {
  const users = new Map<string, Set<string>>();
  for (const example of examples) {
    for (const token of tokensOf(example)) {
      users.set(token, (users.get(token) ?? new Set<string>()).add(example.repository));
    }
  }
  return [...users].sort(([, a], [, b]) => b.size - a.size).map(([token]) => token);
}

function buildVocabulary(examples: readonly Example[]): Vocabulary {
  const inserted = commonest(examples, ({ actions }) => actions.flatMap(({ insert }) => insert));
  const written = new Set([...SPECIAL_TOKENS, ...inserted.slice(0, WRITTEN)]);
  const read = commonest(examples, ({ inputs }) => [
    ...inputs.code.tokens,
    ...inputs.comment.tokens,
  ]);
  return { tokens: [...new Set([...written, ...read])].slice(0, READ), written: written.size };
}

export async function writeExamples(
  folder: string,
  splits: Readonly<Record<'train' | 'valid', readonly Example[]>>,
): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const vocabulary = buildVocabulary(splits.train);
  writeFileSync(join(folder, 'vocabulary.json'), JSON.stringify(vocabulary));
  const encode = encoder(vocabulary);
  function* lines(examples: readonly Example[]): Generator<string> {
    for (const { inputs, actions } of examples) {
      // An edit past the end of what the model reads of a long unit cannot be learned.
      const rewritten = applyActions(inputs.comment.tokens, actions);
      if (!rewritten) continue;
      const { encoded, keyOf } = encode(inputs);
      const edits = [...writeSequence(actions), END].map(keyOf);
      yield `${JSON.stringify({ ...encoded, edits, whole: [...rewritten.slice(1), END].map(keyOf) })}\n`;
    }
  }
  for (const [split, examples] of Object.entries(splits)) {
    await pipeline(lines(examples), createWriteStream(join(folder, `${split}.jsonl`)));
  }
}
