import { firstFrom, type Span } from '../text/span.ts';
import type { Unit } from './model.ts';

/** A word exactly as it is to be written, or its lower-cased sub-tokens, still to be given a case. */
export type Word = string | readonly string[];

/** Replaces a unit's tokens from `from` up to `to` with some words. */
export interface TokenEdit {
  readonly from: number;
  readonly to: number;
  readonly words: readonly Word[];
}

/** Replaces the tokens that start in a span of the file. */
export function replacing(unit: Unit, span: Span, ...words: Word[]): TokenEdit {
  return { from: firstFrom(unit.tokens, span.start), to: firstFrom(unit.tokens, span.end), words };
}

/** The span of the tokens that an edit replaces, or of the one before an insertion. */
export function editedSpan(unit: Unit, { from, to }: TokenEdit): Span {
  const first = unit.tokens[from === to ? Math.max(0, from - 1) : from] ?? unit;
  return { start: first.start, end: Math.max(first.end, unit.tokens[to - 1]?.end ?? 0) };
}
