/** Attributions in a few lines, for a hover or a terminal. */
import type { Attribution, Attributions } from '../../protocol-ext/index.ts';

const KIND_NAMES = { debt: 'Debt', stale: 'Stale' };
const METHOD_NAMES = {
  integratedGradients: 'Integrated Gradients',
  saliency: 'saliency',
  smoothGrad: 'SmoothGrad',
  occlusion: 'occlusion',
};
const SHOWN = 6;

export function headline({ kind, probability, method }: Attributions): string {
  const percent = Math.min(99, Math.round(100 * probability));
  return `${KIND_NAMES[kind]}, by the model: ${percent}%. Strongest words, by ${METHOD_NAMES[method]}:`;
}

export function scoreLines({ tokens }: Attributions): string[] {
  return tokens
    .toSorted((a, b) => b.score - a.score)
    .slice(0, SHOWN)
    .map(scoreLine);
}

function scoreLine({ text, score, source, range }: Attribution): string {
  const origin = source === 'comment' ? '' : `  (${range ? 'new' : 'deleted'} code)`;
  const oneLine = text.replace(/\s+/g, ' ');
  return `${score < 0 ? '-' : '+'}${Math.abs(score).toFixed(2)}  ${oneLine}${origin}`;
}
