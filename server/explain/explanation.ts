/** Which words make a model say what it says of a comment, in offsets and as a client gets them. */
import type { Attribution, Attributions } from '../../protocol-ext/index.ts';
import { rangeOf, type Lines } from '../text/positions.ts';
import type { Span } from '../text/span.ts';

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
