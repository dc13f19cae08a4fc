/** Which updates are worth learning from. Test data is never cleaned. */
import { codeSequence } from '../../server/change/code-sequence.ts';
import { deriveActions, JOIN, subTokens, type Action } from '../../server/doc/edit-sequence.ts';
import { stem } from '../../server/text/stems.ts';
import { isWord, partsOf } from '../../server/text/words.ts';
import { matchWords } from '../match.ts';
import type { Update } from './updates.ts';

export type Flaw = 'held out' | 'duplicate' | 'sweep' | 'style' | 'unrelated' | 'rewritten';

const FILLER = /^(?:an?|the|this|that|to|of|in|is|are|be|s|for|and|it|its|given|specified)$/;
/** One commit's, and one repeated edit's, share of a repository. */
const MAX_PER_COMMIT = 60;
const MAX_SAME_EDIT = 12;
const MAX_NEW_WORDS = 12;

/** Equal for a unit that stands in two sets, whatever a fork did to the rest of the file. */
export function identity({ unit, pair }: Pick<Update, 'unit' | 'pair'>): string {
  return `${pair.before.name} ${matchWords(unit).join(' ')}`;
}

function words(tokens: readonly string[]): string[] {
  return tokens.filter((token) => token !== JOIN && isWord(token));
}

/** The authors' edits, less those of punctuation alone. */
function wantedActions({ unit, reworded }: Update): Action[] {
  return deriveActions(subTokens(unit), subTokens(reworded)).filter(
    ({ remove, insert }) => words(remove).join('') !== words(insert).join(''),
  );
}

/** One letter added, dropped or changed, or two swapped. */
function isTypo(a: string, b: string): boolean {
  const without = (word: string): string[] => [
    word,
    ...[...word].map((_, i) => word.slice(0, i) + word.slice(i + 1)),
  ];
  return a.length > 3 && without(a).some((shorter) => without(b).includes(shorter));
}

function flawOfEdit({ pair }: Update, actions: readonly Action[]): Flaw | undefined {
  const [removed, added] = [
    words(actions.flatMap((a) => a.remove)),
    words(actions.flatMap((a) => a.insert)),
  ];
  const differing = (some: string[], others: string[]): string[] =>
    some.filter((word) => !others.includes(word) && !FILLER.test(word));
  const [gone, come] = [differing(removed, added), differing(added, removed)];
  if (gone.length + come.length === 0) return 'style';
  if (added.length > MAX_NEW_WORDS || actions.length > 4) return 'rewritten';
  const edited = codeSequence(pair).filter(({ fate }) => fate !== 'KEEP');
  const inCode = new Set(edited.flatMap(({ text }) => partsOf(text).map(stem)));
  const related = [...gone, ...come].filter((word) => inCode.has(stem(word))).length;
  if (related > 0)
    return come.filter((word) => !inCode.has(stem(word))).length > 6 ? 'rewritten' : undefined;
  if (gone.length === come.length && gone.every((word, i) => isTypo(word, come[i] ?? '')))
    return 'style';
  // "The number of" may well go when `int` becomes a list, though they share no word.
  const resigned = edited.some(
    ({ region }) => region === 'result' || region === 'parameters' || region === 'name',
  );
  return resigned && come.length <= 1 ? undefined : 'unrelated';
}

/** What can be said of an update without knowing any other. */
export interface Screened {
  readonly identity: string;
  readonly newWords: string;
  readonly commit: string;
  readonly actions: readonly Action[];
  readonly flaw?: Flaw;
}

export function screen(update: Update): Screened {
  const actions = wantedActions(update);
  return {
    identity: identity(update),
    newWords: matchWords(update.reworded).join(' '),
    commit: update.commit,
    actions,
    flaw: flawOfEdit(update, actions),
  };
}

/** Judges updates in turn. `heldOut` has the identity of every unit that is evaluated on. */
export function cleaner(
  heldOut: ReadonlySet<string>,
): (repository: string, update: Screened) => Flaw | undefined {
  const counts = new Map<string, number>();
  const exceeds = (key: string, limit: number): boolean => {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count > limit;
  };
  return (repository, { identity, newWords, commit, actions, flaw }) => {
    if (heldOut.has(identity)) return 'held out';
    if (exceeds(`${identity}>${newWords}`, 1)) return 'duplicate';
    if (flaw) return flaw;
    const edit = JSON.stringify(actions.map(({ remove, insert }) => [remove, insert]));
    const sweeps = exceeds(repository + edit, MAX_SAME_EDIT) || exceeds(commit, MAX_PER_COMMIT);
    return sweeps ? 'sweep' : undefined;
  };
}
