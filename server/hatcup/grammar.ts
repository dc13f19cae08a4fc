/** What the decoder may write next, so that every sequence is well formed and applies. */
import { FOLLOWERS, JOIN, KEYWORDS } from '../doc/edit-sequence.ts';
import { END, SPECIAL_TOKENS } from './encoding.ts';

/** The state of a sequence that is being written. */
export interface Grammar {
  /** The tokens that may come next. With `open`, so may any word. */
  readonly allowed: readonly string[];
  readonly open: boolean;
  /** How many tokens an unfinished action has taken out and not yet replaced. */
  readonly owed: number;
  after(token: string): Grammar;
}

export function isWordToken(token: string): boolean {
  return token === JOIN || !SPECIAL_TOKENS.includes(token);
}

interface Place {
  /** The last keyword of an unfinished action, and how many tokens have followed it. */
  readonly keyword: string;
  readonly count: number;
  /** Where the tokens quoted so far end, for each place in the comment that has them. */
  readonly ends: readonly number[];
  /** Where the last action ended. No edit may start before it, or on the start token. */
  readonly floor: number;
  readonly actions: number;
  readonly owed: number;
}

const QUOTING = new Set(['<TAG>', '<DEL>', '<UPDATEFROM>']);

/** The edit sequences that apply to a comment, given as its sub-tokens. */
export function editGrammar(comment: readonly string[]): Grammar {
  const everywhere = [...comment.keys()];

  function allowed({ keyword, count, ends, floor, actions }: Place): string[] {
    const followers = FOLLOWERS.get(keyword) ?? [];
    if (keyword === '') return actions > 0 ? [...followers, END] : [...followers];
    if (!QUOTING.has(keyword)) return count > 0 ? [...followers] : [];
    const removed = keyword === '<TAG>' ? 0 : count;
    const viable = keyword === '<TAG>' ? ends : ends.filter((end) => end - removed >= floor);
    const placed = ends.length === 1 && (ends[0] ?? 0) - removed >= floor;
    // An anchor may be ambiguous until the tokens that it leads to are quoted too.
    const closers = followers.filter((next) => count > 0 && (placed || QUOTING.has(next)));
    return [...new Set(viable.flatMap((end) => comment[end] ?? [])), ...closers];
  }

  function advance(place: Place, token: string): Place {
    const { keyword, count, ends, actions } = place;
    if (FOLLOWERS.has(token)) return { ...place, keyword: token, count: 0 };
    if (KEYWORDS.has(token)) {
      return {
        keyword: '',
        count: 0,
        ends: everywhere,
        floor: ends[0] ?? 1,
        actions: actions + 1,
        owed: 0,
      };
    }
    const next = QUOTING.has(keyword)
      ? ends.flatMap((end) => (comment[end] === token ? [end + 1] : []))
      : ends;
    const owed = keyword === '<UPDATEFROM>' ? count + 1 : Math.max(0, place.owed - 1);
    return { ...place, count: count + 1, ends: next, owed };
  }

  function at(place: Place): Grammar {
    return {
      allowed: allowed(place),
      open: place.keyword !== '' && !QUOTING.has(place.keyword),
      owed: place.owed,
      after: (token) => at(advance(place, token)),
    };
  }

  return at({ keyword: '', count: 0, ends: everywhere, floor: 1, actions: 0, owed: 0 });
}
