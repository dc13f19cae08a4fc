/** Attributions in a few lines, for a hover or a terminal. */
import type { Attribution, Attributions } from '../../protocol-ext/index.ts';

const METHOD_NAMES = {
  integratedGradients: 'Integrated Gradients',
  saliency: 'saliency',
  smoothGrad: 'SmoothGrad',
};
const SHOWN = 6;

export function headline({ probability, method }: Attributions): string {
  const percent = Math.min(99, Math.round(100 * probability));
  return `Debt, by the model: ${percent}%. Strongest words, by ${METHOD_NAMES[method]}:`;
}

export function strongest(tokens: readonly Attribution[]): Attribution[] {
  return tokens.toSorted((a, b) => b.score - a.score).slice(0, SHOWN);
}

export function formatScore(score: number): string {
  return `${score < 0 ? '-' : '+'}${Math.abs(score).toFixed(2)}`;
}
