/** Which words the code had and has, and where. */
import { isNew, isOld, type EditedToken } from '../../change/code-sequence.ts';
import { memo } from '../../text/collections.ts';
import { partsOf } from '../../text/words.ts';
import { stem } from '../../text/stems.ts';

export const ZONES = ['name', 'result', 'parameters', 'thrown', 'return', 'body', 'literal'];

/** Each set has a word alone, and after the name of its zone or of its parameter and a space. */
export interface Vocabulary {
  readonly old: ReadonlySet<string>;
  readonly current: ReadonlySet<string>;
  readonly removed: ReadonlySet<string>;
  readonly added: ReadonlySet<string>;
}

const FILLER =
  /^(?:an?|the|to|of|in|on|is|are|as|by|for|from|with|and|or|if|at|it|its|be|this|that|get|new|return|.)$/;

export function contentOf(text: string): string[] {
  return partsOf(text)
    .map(stem)
    .filter((word) => !FILLER.test(word));
}

export function zoneOf({ kind, region }: EditedToken): string {
  return kind === 'literal' && region === 'body' ? 'literal' : region;
}

/** Brackets and dots are how Java spells "array". */
export function codeWords({ text, region, kind }: EditedToken): string[] {
  const inType = region === 'result' || region === 'parameters';
  if (kind === 'symbol') return inType && (text === '[' || text === '...') ? ['array'] : [];
  return kind === 'keyword' && !inType ? [] : contentOf(text);
}

/** A whole token is there too, as it is spelled, after `=`. */
export const vocabularyOf = memo((code: readonly EditedToken[]): Vocabulary => {
  const words = (): Set<string> => new Set();
  const [old, current, removed, added] = [words(), words(), words(), words()];
  for (const token of code) {
    const sets = isOld(token) ? [old, removed] : isNew(token) ? [current, added] : [old, current];
    const places = [zoneOf(token), ...(token.parameter ? [`@${token.parameter}`] : [])];
    for (const word of [...codeWords(token), `=${token.text}`]) {
      for (const set of sets) {
        set.add(word);
        for (const place of places) set.add(`${place} ${word}`);
      }
    }
  }
  return { old, current, removed, added };
});
