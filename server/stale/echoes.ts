/** Finds where a unit echoes something that the code replaced, and writes the replacement there. */
import type { Replacement } from '../change/replacements.ts';
import type { Token, Unit } from '../doc/model.ts';
import type { TokenEdit, Word } from '../doc/token-edit.ts';
import { memo } from '../text/collections.ts';
import { hunksBetween, type Hunk } from '../text/hunks.ts';
import { inflected, stem } from '../text/stems.ts';
import { capitalised, isCapitalised, isCompound, isIdentifier, partsOf } from '../text/words.ts';

export interface Echo {
  readonly edit: TokenEdit;
  /**
   * `identifier`: the very name. `phrase`: two or more of its words. `word`: a one-word name as an
   * ordinary word. `part`: one word of a longer name. `inside`: within some other identifier.
   */
  readonly form: 'identifier' | 'phrase' | 'word' | 'part' | 'inside';
  /** The sub-tokens that go and that come. */
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

export function echoesOf(unit: Unit, replacement: Replacement): Echo[] {
  if (replacement.site === 'literal') return literalEchoes(unit, replacement);
  if (replacement.from.endsWith(`.${replacement.to}`)) return qualifierEchoes(unit, replacement);
  const named = nameEchoes(unit, replacement);
  const [old, current] = [partsOf(replacement.from), partsOf(replacement.to)];
  if (old.join('') === current.join(''))
    return named.filter(({ edit }) => unit.tokens[edit.from]?.role !== 'prose');
  const inWords = (from: string[], to: string[]): Echo[] =>
    hunksBetween(from, to).flatMap((hunk) => wordEchoes(unit, from, hunk));
  const inFull = (parts: string[]): string[] => parts.map((part) => IN_FULL.get(part) ?? part);
  const expanded = old.some((part) => IN_FULL.has(part))
    ? inWords(inFull(old), inFull(current))
    : [];
  // Prose often calls a `SortedSet` just a set.
  const byNoun =
    replacement.site === 'name' || old.length + current.length <= 2
      ? []
      : inWords(old.slice(-1), current.slice(-1)).map((echo) => ({ ...echo, form: demoted(echo) }));
  return [
    ...named,
    ...inWords(old, current),
    ...expanded,
    ...byTail(unit, old, current),
    ...byNoun,
    ...containerEchoes(unit, replacement),
  ];
}

/** Prose drops a long name's first words: a `TransactionalEditingDomain` is an editing domain. */
function byTail(unit: Unit, old: readonly string[], current: readonly string[]): Echo[] {
  if (current.some((part) => old.includes(part))) return [];
  return old.slice(1, -1).flatMap((_, index) => {
    const tail = old.slice(index + 1);
    return wordEchoes(unit, tail, { from: 0, to: tail.length, at: 0, insert: current });
  });
}

const CONTAINER_NOUN =
  /^(?:array|list|set|collection|vector|iterator|enumeration|iterable|stream)$/;

/** Prose may call any container a list. Once the container is another, that one is its name. */
function containerEchoes(unit: Unit, { from, to }: Replacement): Echo[] {
  const [old = '', current = ''] = [partsOf(from).at(-1), partsOf(to).at(-1)];
  if (!CONTAINER_NOUN.test(old) || !CONTAINER_NOUN.test(current) || old === current) return [];
  return unit.tokens.flatMap(({ text, role }, index): Echo[] => {
    const noun = text.toLowerCase();
    const isOther = CONTAINER_NOUN.test(noun) && noun !== old && noun !== current;
    if (role !== 'prose' || !isOther || unit.tokens[index + 1]?.text !== 'of') return [];
    const edit = { from: index, to: index + 1, words: [[current]] };
    return [{ edit, form: 'inside', removed: [noun], added: [current] }];
  });
}

/** `Outer.Inner` or `a.b.Type`, where the code now has only the last name. */
function qualifierEchoes(unit: Unit, { from, to }: Replacement): Echo[] {
  const written = from.split(/(\.)/);
  return unit.tokens.flatMap((_, index): Echo[] => {
    if (!written.every((word, offset) => unit.tokens[index + offset]?.text === word)) return [];
    const edit = { from: index, to: index + written.length - 1, words: [] };
    return [{ edit, form: 'phrase', removed: partsOf(from.slice(0, -to.length)), added: [] }];
  });
}

function demoted({ form }: Echo): Echo['form'] {
  return form === 'inside' ? form : 'part';
}

/** What names abbreviate and prose does not. */
const IN_FULL = new Map(
  Object.entries({
    nanos: 'nanoseconds',
    ns: 'nanoseconds',
    micros: 'microseconds',
    millis: 'milliseconds',
    ms: 'milliseconds',
    secs: 'seconds',
    sec: 'seconds',
    min: 'minimum',
    max: 'maximum',
  }),
);

/** The name in a `@param` is the exact rule's. */
function isOpen(unit: Unit, token: Token): boolean {
  return token.role !== 'name' || unit.kind === 'throws';
}

function nameEchoes(unit: Unit, { from, to }: Replacement): Echo[] {
  const firstWord = unit.tokens.findIndex(({ role }) => role !== 'name');
  return unit.tokens.flatMap((token, index): Echo[] => {
    const { text, role } = token;
    if (!isOpen(unit, token) || stem(text.toLowerCase()) !== stem(from.toLowerCase())) return [];
    const opens = index === firstWord;
    const isName = role !== 'prose' || isCompound(text) || (isCapitalised(text) && !opens);
    if (!isName && !(isCapitalised(from) && text === from) && partsOf(from).length < 2) return [];
    if (
      !isName &&
      !(isCapitalised(from) && text === from) &&
      !readsAsProse(partsOf(from), partsOf(to))
    )
      return [];
    // `string` to `text` says nothing of the class `String`.
    if (text[0] !== from[0] && (role !== 'prose' || (isName && !isCompound(text)))) return [];
    const word = inflected(to, from, text);
    const recased =
      text[0] === from[0] ? word : isCapitalised(text) ? capitalised(word) : lowered(word);
    const edit = { from: index, to: index + 1, words: [recased] };
    return [{ edit, form: 'identifier', removed: partsOf(from), added: partsOf(to) }];
  });
}

function lowered(word: string): string {
  return word.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
}

interface Part {
  readonly text: string;
  readonly stem: string;
  /** The index of its token. */
  readonly token: number;
}

const partsOfUnit = memo((unit: Unit): Part[] =>
  unit.tokens.flatMap((token, index) => {
    if (token.text === '-') return [];
    const parts = isOpen(unit, token) && isIdentifier(token.text) ? partsOf(token.text) : [''];
    return parts.map((text) => ({ text, stem: stem(text), token: index }));
  }),
);

/** Words that names share with any sentence. Alone, they echo nothing. */
const FUNCTION_WORD = /^(?:an?|the|to|of|in|on|is|as|by|for|from|with|and|or|if|at|it|be|this|.)$/;

function wordEchoes(unit: Unit, old: readonly string[], { from, to, insert }: Hunk): Echo[] {
  const parts = partsOfUnit(unit);
  const removed = old.slice(from, to);
  const stems = old.map(stem);
  const echoes: Echo[] = [];
  for (let at = 0; at + removed.length <= parts.length; at++) {
    const end = at + removed.length;
    if (!removed.every((_, index) => parts[at + index]?.stem === stems[from + index])) continue;
    let [left, right] = [0, 0];
    while (left < from && parts[at - left - 1]?.stem === stems[from - left - 1]) left++;
    while (to + right < old.length && parts[end + right]?.stem === stems[to + right]) right++;
    const matched = old.slice(from - left, to + right);
    if (matched.every((word) => FUNCTION_WORD.test(word))) continue;
    // Words that come or go need the word that they qualify, or both neighbours.
    const placed = to < old.length ? right > 0 : left > 0;
    if ((removed.length === 0 || insert.length === 0) && !placed) continue;

    const last = removed.at(-1);
    const added = insert.map((word, index) =>
      index === insert.length - 1 && last
        ? inflected(word, last, parts[end - 1]?.text ?? last)
        : word,
    );
    // The sentence may have some of the new words already, just before or after.
    while (added.length > 0 && stem(added[0] ?? '') === parts[at - 1]?.stem) added.shift();
    while (added.length > 0 && stem(added.at(-1) ?? '') === parts[end]?.stem) added.pop();
    if (added.length === 0 && insert.length > 0) continue;
    // A "list of requests" that became a `RequestMap` is a map of requests.
    if (parts[end]?.text === 'of' && stem(added[0] ?? '') === parts[end + 1]?.stem)
      added.splice(0, added.length - 1);
    const found = editAt(unit, at - left, at, end, end + right, added);
    if (!found || (!found.inside && !readsAsProse(removed, insert))) continue;
    const alone = old.length === 1 && removed.length === 1 ? 'word' : 'part';
    const form = found.inside ? 'inside' : matched.length > 1 ? 'phrase' : alone;
    echoes.push({ edit: found.edit, form, removed, added: insert });
  }
  return echoes;
}

/** Prose does not follow a name into an abbreviation, such as `group` into `grp`. */
function readsAsProse(removed: readonly string[], added: readonly string[]): boolean {
  const abbreviates = (short: string): boolean =>
    removed.some(
      (word) =>
        stem(short) !== stem(word) &&
        short.length < Math.min(5, word.length) &&
        new RegExp(`^${[...short].join('.*')}`).test(word),
    );
  return !added.some(
    (word) => /^(?:\p{L}|get|impl|ctx|cfg|str|tmp|obj)$/u.test(word) || abbreviates(word),
  );
}

/** Replaces the parts from `at` to `end`, of a match that runs from `first` to `last`. */
function editAt(
  unit: Unit,
  first: number,
  at: number,
  end: number,
  last: number,
  added: readonly string[],
): { readonly edit: TokenEdit; readonly inside: boolean } | undefined {
  const parts = partsOfUnit(unit);
  const [head, tail] = [parts[first]?.token ?? 0, parts[last - 1]?.token ?? 0];
  const touched = unit.tokens.slice(head, tail + 1);
  if (touched.every(({ text, role }) => role === 'prose' && partsOf(text).length <= 1)) {
    const from = at < last ? (parts[at]?.token ?? 0) : tail + 1;
    const to = end > at ? (parts[end - 1]?.token ?? 0) + 1 : from;
    return { edit: { from, to, words: added.map((word): Word => [word]) }, inside: false };
  }
  if (head !== tail) return undefined;
  const own = (from: number, to?: number): string[] =>
    parts.slice(from, to).flatMap((part) => (part.token === head ? [part.text] : []));
  const word = [...own(0, at), ...added, ...own(end)];
  return word.length === 0
    ? undefined
    : { edit: { from: head, to: head + 1, words: [word] }, inside: true };
}

/** A literal as prose would quote it: no quotes, digit separators or type suffix. */
function quoted(literal: string): string[] {
  const text = /^["']/.test(literal)
    ? literal.replace(/^["']+|(?<!["'])["']+$/g, '')
    : literal.replace(/^([\d._]+)[lfd]?$/i, (_, digits: string) => digits.replaceAll('_', ''));
  return text.match(/[\p{L}\p{M}\p{N}_$]+|\S/gu) ?? [];
}

function literalEchoes(unit: Unit, replacement: Replacement): Echo[] {
  const [old, current] = [quoted(replacement.from), quoted(replacement.to)];
  if (!old.some((word) => /\w/.test(word)) || current.length === 0 || current.length > 8) return [];
  return unit.tokens.flatMap((token, index): Echo[] => {
    if (!isOpen(unit, token)) return [];
    if (!old.every((word, offset) => unit.tokens[index + offset]?.text === word)) return [];
    const [before, after] = [unit.tokens[index - 1], unit.tokens[index + old.length]];
    const inNumber =
      before?.text === '.' ||
      (after?.text === '.' && /^\d/.test(unit.tokens[index + old.length + 1]?.text ?? ''));
    const common = /^(?:[012]|true|false|null)$/.test(old.join(''));
    const distinct = token.role === 'code' || before?.text === '"' || /\d/.test(old.join(''));
    const form = inNumber || common ? 'inside' : distinct ? 'identifier' : 'word';
    const edit = { from: index, to: index + old.length, words: current };
    return [{ edit, form, removed: old.flatMap(partsOf), added: current.flatMap(partsOf) }];
  });
}
