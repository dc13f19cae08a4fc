/** Gives lower-cased words their case, and the spaces between them. */
import { capitalised, isCapitalised, isCompound, isWord, partsOf } from '../text/words.ts';
import type { Token } from './model.ts';
import type { Word } from './token-edit.ts';

export interface Place {
  /** The token that the word takes the place of, if any. */
  readonly replaced?: Token;
  readonly role: Token['role'];
  readonly opensSentence: boolean;
  /** The spellings to prefer: identifiers of the code, then words of the comment. */
  readonly known: readonly string[];
}

export function spell(word: Word, { replaced, role, opensSentence, known }: Place): string {
  if (typeof word === 'string') return word;
  const [first = '', ...rest] = word;
  if (!isWord(first)) return first;
  const model = replaced && isWord(replaced.text) ? replaced.text : undefined;
  const spellings = known.filter((name) => partsOf(name).join(' ') === word.join(' '));
  if (rest.length === 0 && role === 'prose' && !(model && isCompound(model))) {
    if (opensSentence || (model && /^\p{Lu}\p{Ll}/u.test(model))) {
      return spellings.find(isCapitalised) ?? capitalised(first);
    }
    // An acronym keeps its capitals where it is written no other way, or replaces another.
    const acronym = spellings.find((name) => /^\p{Lu}{2,5}$/u.test(name));
    return acronym && (spellings.length === 1 || (model && isShouted(model))) ? acronym : first;
  }
  const styled = inStyleOf(model ?? '', first, rest);
  return spellings.includes(styled) ? styled : (spellings[0] ?? styled);
}

function isShouted(word: string): boolean {
  return /^\p{Lu}[\p{Lu}\p{N}_]+$/u.test(word);
}

function inStyleOf(model: string, first: string, rest: readonly string[]): string {
  if (isShouted(model)) return [first, ...rest].join('_').toUpperCase();
  if (/\p{L}_\p{L}/u.test(model)) return [first, ...rest].join('_');
  return (isCapitalised(model) ? capitalised(first) : first) + rest.map(capitalised).join('');
}

/** Whether a space goes between two tokens, of which at least one is new. */
export function spaceBetween(left: string, right: string, role: Token['role']): boolean {
  if (/^[.,;:!?)\]%/]$|^['’]s$/.test(right) || /^[([#@/-]$/.test(left)) return false;
  if (role === 'prose') return right !== '-';
  return !/^[.<\\]$/.test(left) && !/^[(<>[#\\]$/.test(right);
}
