/** The TextCNN's graphs: word ids to log-odds and kinds, and embeddings to their gradients. */
import type { Differentiable } from '../debt/gradients.ts';
import { DEBT_KINDS, type DebtKind } from '../finding.ts';
import { groupBy, once } from '../text/collections.ts';
import { loadGraph, type Placement } from './graph.ts';
import { readVocabulary } from './model-files.ts';

export interface DebtNetwork {
  logits(sentences: readonly (readonly string[])[]): Promise<number[]>;
  /** Nothing, unless the model is sure enough. */
  kind(words: readonly string[]): Promise<DebtKind | undefined>;
  differentiable(words: readonly string[]): Promise<Differentiable>;
}

const UNKNOWN = 1;
/**
 * Sentences are padded to a multiple of `step`, and batched with others of that length. A CPU wants
 * a batch's feature maps to stay in its cache, and a GPU wants few runs.
 */
const BATCHES = { cpu: { words: 512, step: 4 }, gpu: { words: 32_768, step: 16 } };

export async function loadDebtNetwork(model: Placement): Promise<DebtNetwork> {
  const batches = BATCHES[model.device === 'cpu' ? 'cpu' : 'gpu'];
  const vocabulary = readVocabulary(model.folder) as string[];
  const ids = new Map(vocabulary.map((word, id) => [word, id]));
  const score = await loadGraph<'logit' | 'embedded'>(model, 'score.onnx');
  const gradient = once(() => loadGraph<'gradient'>(model, 'gradient.onnx'));
  const kinds = once(() => loadGraph<'margins'>(model, 'kinds.onnx'));
  const integral = once(() => loadGraph<'gradient'>(model, 'integral.onnx'));

  function padded(sentences: readonly (readonly string[])[], length: number) {
    const data = new Int32Array(sentences.length * length);
    sentences.forEach((words, row) => {
      words.forEach((word, at) => (data[row * length + at] = ids.get(word) ?? UNKNOWN));
    });
    return { ids: { data, dims: [sentences.length, length] } };
  }

  return {
    async logits(sentences) {
      const logits = sentences.map(() => 0);
      const byLength = groupBy(
        sentences.entries(),
        ([, words]) => Math.ceil(words.length / batches.step) * batches.step,
      );
      for (const [length, group] of byLength) {
        const size = Math.ceil(batches.words / length);
        for (let from = 0; from < group.length; from += size) {
          const batch = group.slice(from, from + size);
          const rows = batch.map(([, words]) => words);
          const { logit } = await score(padded(rows, length), ['logit']);
          batch.forEach(([index], row) => (logits[index] = logit.data[row] ?? 0));
        }
      }
      return logits;
    },

    async kind(words) {
      const { margins } = await (await kinds())(padded([words], words.length), ['margins']);
      return DEBT_KINDS[margins.data.findIndex((margin) => margin >= 0)];
    },

    async differentiable(words) {
      const { embedded } = await score(padded([words], words.length), ['embedded']);
      return {
        input: embedded.data,
        words: words.length,
        meanFromZero: async () =>
          (await (await integral())({ embedded }, ['gradient'])).gradient.data,
        async at(points) {
          const run = await gradient();
          const dims = embedded.dims.with(0, points.length / embedded.data.length);
          return (await run({ embedded: { data: points, dims } }, ['gradient'])).gradient.data;
        },
      };
    },
  };
}
