/** Which words make a model say what it says of a comment, in offsets and as a client gets them. */
import type { Attribution, Attributions } from '../protocol-ext/index.ts';
import { prose, type Doc } from './doc/model.ts';
import { TELLING } from './heat.ts';
import { rangeOf, type Lines } from './text/positions.ts';
import type { Span } from './text/span.ts';
import { isWord } from './text/words.ts';

export interface Scored extends Span {
  readonly text: string;
  readonly score: number;
}

export interface ScoredCode {
  readonly text: string;
  readonly score: number;
  /** Deleted code has none. */
  readonly span?: Span;
}

export interface Explanation extends Span, Pick<Attributions, 'kind' | 'probability' | 'method'> {
  readonly words: readonly Scored[];
  readonly code: readonly ScoredCode[];
  /** Strongest first. */
  readonly phrases: readonly Scored[];
}

const MAX_PHRASES = 3;
/** The widest window of the debt model. */
const MAX_PHRASE_WORDS = 5;

export function phrasesOf(doc: Doc, words: readonly Scored[]): Scored[] {
  const least = TELLING * Math.max(...words.map(({ score }) => score));
  const runs: Scored[][] = [];
  words.forEach((word, at) => {
    if (word.score <= 0 || word.score < least) return;
    const run = runs.at(-1);
    if (run && run.at(-1) === words[at - 1] && run.length < MAX_PHRASE_WORDS) run.push(word);
    else if (isWord(word.text) || word.text === '?') runs.push([word]);
  });
  return runs
    .map((run) => {
      const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
      const score = run.reduce((total, word) => total + word.score, 0);
      return { ...span, text: prose(doc, span), score };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_PHRASES);
}

export function asAttributions(lines: Lines, explanation: Explanation): Attributions {
  const { kind, probability, method, words, code, phrases } = explanation;
  const placed = (each: Scored): Attribution => ({
    text: each.text,
    range: rangeOf(lines, each),
    score: each.score,
    source: 'comment',
  });
  const changed = code.map(({ text, span, score }): Attribution => ({
    text,
    range: span ? rangeOf(lines, span) : null,
    score,
    source: 'code',
  }));
  return {
    range: rangeOf(lines, explanation),
    kind,
    probability,
    method,
    tokens: [...words.map(placed), ...changed],
    phrases: phrases.map(placed),
  };
}
