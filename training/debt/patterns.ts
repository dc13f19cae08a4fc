/** Which of Potdar and Shihab's 62 patterns some attributions recover, and what else they find. */
import { readFileSync } from 'node:fs';
import { passagesOf } from '../../server/debt/passages.ts';
import { findComments } from '../../server/java/lexer.ts';
import { groupBy } from '../../server/text/collections.ts';

/** A sentence of a debt comment. */
export interface Attributed {
  readonly words: readonly string[];
  readonly scores: readonly number[];
  readonly phrases: readonly string[];
}

const MARKER_WORD = /\b(?:todo|fixme|xxx)\b/i;

const PATTERNS = readFileSync(new URL('patterns.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/);

/**
 * The rule was fixed before any result was seen: in at least half of its occurrences, the pattern
 * holds the strongest word of its sentence. A marker outside the pattern does not compete.
 */
export function recovery(
  sentences: readonly Attributed[],
): Record<'occurring' | 'recovered', string[]> {
  const outcomes = PATTERNS.map((pattern) => {
    const own = findComments(`// ${pattern}`)
      .flatMap(passagesOf)
      .flatMap(({ words }) => words);
    const holds = sentences.flatMap(({ words, scores }) => {
      const from = words.findIndex((_, at) => own.every((word, i) => words[at + i] === word));
      if (from < 0) return [];
      const isInside = (at: number): boolean => at >= from && at < from + own.length;
      const competing = scores.map((score, at) =>
        isInside(at) || !MARKER_WORD.test(words[at] ?? '') ? score : -Infinity,
      );
      return [isInside(competing.indexOf(Math.max(...competing)))];
    });
    return { pattern, count: holds.length, held: holds.filter(Boolean).length };
  });
  const occurring = outcomes.filter(({ count }) => count > 0);
  return {
    occurring: occurring.map(({ pattern }) => pattern),
    recovered: occurring.filter(({ count, held }) => 2 * held >= count).map((o) => o.pattern),
  };
}

/** By the sum of their scores, as in the paper. */
export function topWords(sentences: readonly Attributed[], count: number): string[] {
  const totals = new Map<string, number>();
  for (const { words, scores } of sentences) {
    words.forEach((word, at) => totals.set(word, (totals.get(word) ?? 0) + (scores[at] ?? 0)));
  }
  return [...totals]
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .map(([word]) => word);
}

/** For each length, the commonest strongest phrases that hold no marker and no known pattern. */
export function newPatterns(sentences: readonly Attributed[], count: number): string[][] {
  const found = sentences
    .flatMap(({ phrases }) => phrases.slice(0, 1).map((phrase) => phrase.toLowerCase()))
    .filter((phrase) => /^[a-z' ]+$/.test(phrase) && !MARKER_WORD.test(phrase))
    .filter((phrase) => !PATTERNS.some((pattern) => phrase.includes(pattern)));
  const ranked = [...groupBy(found, (phrase) => phrase)]
    .filter(([, all]) => all.length > 1)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([phrase]) => phrase);
  return [1, 2, 3, 4, 5].map((length) =>
    ranked.filter((phrase) => phrase.split(' ').length === length).slice(0, count),
  );
}
