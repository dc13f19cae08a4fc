/** When two comments say the same, and which unit of a new comment each old one became. */
import type { Unit } from '../server/doc/model.ts';
import { bestPairs, memo, overlap } from '../server/text/collections.ts';
import { partsOf } from '../server/text/words.ts';

/** Two units match when these are equal: lower-cased sub-tokens, without markup or punctuation. */
export const matchWords = memo((unit: Unit): string[] =>
  unit.tokens.flatMap(({ text }) => (/^&#?\w+;$/.test(text) ? [] : partsOf(text))),
);

export function same(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((word, index) => word === b[index]);
}

function matches(a: readonly Unit[], b: readonly Unit[]): boolean {
  return same(a.flatMap(matchWords), b.flatMap(matchWords));
}

export type Fate =
  | { readonly fate: 'kept' | 'reworded'; /** An index into the new units. */ readonly now: number }
  | { readonly fate: 'deleted' };

/** `renamed` maps a parameter's old name to its new one. */
export function alignUnits(
  before: readonly Unit[],
  after: readonly Unit[],
  renamed: ReadonlyMap<string, { readonly to: string }>,
): Fate[] {
  const candidates = before.flatMap((a) =>
    after.map((b) => ({ a, b, score: affinity(a, b, renamed) })).filter(({ score }) => score > 0.4),
  );
  const pairs = bestPairs(candidates);
  return before.map((unit) => {
    const now = pairs.get(unit);
    if (!now) return { fate: 'deleted' };
    return { fate: matches([unit], [now]) ? 'kept' : 'reworded', now: after.indexOf(now) };
  });
}

const wordSet = memo((unit: Unit) => new Set(matchWords(unit)));

function affinity(a: Unit, b: Unit, renamed: ReadonlyMap<string, { readonly to: string }>): number {
  const family = ({ kind }: Unit): string => (kind === 'summary' ? 'sentence' : kind);
  if (family(a) !== family(b) || (a.kind === 'tag' && a.tag !== b.tag)) return 0;
  const sameRole =
    a.kind === 'param' || a.kind === 'throws'
      ? (renamed.get(a.name ?? '')?.to ?? a.name) === b.name
      : a.kind === b.kind && (a.kind === 'summary' || a.kind === 'return');
  const alike = same(matchWords(a), matchWords(b)) ? 2 : overlap(wordSet(a), wordSet(b));
  return alike + (sameRole ? 0.41 : 0);
}
