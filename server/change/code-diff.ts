/** The token-level difference between two versions of a declaration's body. */
import { bodyTokens, identifiersOf, localsOf } from '../java/code.ts';
import type { CodeToken } from '../java/lexer.ts';
import { memo } from '../text/collections.ts';
import { hunksBetween } from '../text/hunks.ts';
import type { Pair } from './pairing.ts';

export interface CodeEdit {
  readonly removed: readonly CodeToken[];
  readonly added: readonly CodeToken[];
}

export const bodyEdits = memo(({ before, after }: Pair): readonly CodeEdit[] => {
  const [old, current] = [bodyTokens(before), bodyTokens(after)];
  const texts = (tokens: readonly CodeToken[]): string[] => tokens.map(({ text }) => text);
  return hunksBetween(texts(old), texts(current)).map(({ from, to, at, insert }) => ({
    removed: old.slice(from, to),
    added: current.slice(at, at + insert.length),
  }));
});

/** For each token that the body replaced in place, all that it was replaced with. */
export const substitutions = memo((pair: Pair): ReadonlyMap<string, ReadonlySet<string>> => {
  const found = new Map<string, Set<string>>();
  for (const { removed, added } of bodyEdits(pair)) {
    if (removed.length !== added.length) continue;
    removed.forEach(({ text }, index) => {
      found.set(text, (found.get(text) ?? new Set<string>()).add(added[index]?.text ?? text));
    });
  }
  return found;
});

/** Local variables whose old name is gone, and was everywhere replaced by one new name. */
export const renamedLocals = memo((pair: Pair): ReadonlyMap<string, string> => {
  const renames = new Map<string, string>();
  const gone = [...localsOf(pair.before)].filter((name) => !identifiersOf(pair.after).has(name));
  const declared = gone.length > 0 ? localsOf(pair.after) : undefined;
  for (const name of gone) {
    const [renamed, another] = substitutions(pair).get(name) ?? [];
    if (renamed === undefined || another !== undefined || !declared?.has(renamed)) continue;
    if (!identifiersOf(pair.before).has(renamed)) renames.set(name, renamed);
  }
  return renames;
});

export function codeChanged({ before, after }: Pair): boolean {
  const source = ({ file, start, end }: Pair['before']): string => file.text.slice(start, end);
  return source(before) !== source(after);
}
