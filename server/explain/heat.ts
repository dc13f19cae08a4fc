/** How strongly a word is painted, by its share of the strongest score. */

/** From this share on, a word is named as a reason. */
export const TELLING = 0.35;
export const FAINT = 0.1;

const HEATS = [
  ['hot', 0.7],
  ['warm', TELLING],
  ['mild', FAINT],
] as const;

interface Word {
  readonly score: number;
}

/** Above zero, so that it can divide. */
export function strongestScore(words: readonly Word[]): number {
  return words.reduce((best, { score }) => Math.max(best, score), Number.MIN_VALUE);
}

export function heatOf(
  words: readonly Word[],
): (word: Word) => (typeof HEATS)[number][0] | undefined {
  const most = strongestScore(words);
  return ({ score }) => HEATS.find(([, least]) => score > 0 && score >= least * most)?.[0];
}
