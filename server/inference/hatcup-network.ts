/** HatCUP's two graphs: the encoders, run once, and a step of the decoder, run for a whole beam. */
import type { Choices, Decoder } from '../hatcup/beam.ts';
import { encoder, VALUE_WIDTH, type Encoded, type Vocabulary } from '../hatcup/encoding.ts';
import type { Inputs } from '../hatcup/inputs.ts';
import { loadGraph, type Placement, type Tensor } from './graph.ts';
import { readVocabulary } from './model-files.ts';

export interface HatCupNetwork {
  decoder(inputs: Inputs): Promise<Decoder>;
  stepper(encoded: Encoded): Promise<Decoder['step']>;
}

const MEMORY = [
  'code_memory',
  'comment_memory',
  'node_memory',
  'source_keys',
  'node_mask',
] as const;

export async function loadHatCupNetwork(model: Placement): Promise<HatCupNetwork> {
  const vocabulary = readVocabulary(model.folder) as Vocabulary;
  const encode = encoder(vocabulary);
  const runEncoder = await loadGraph<(typeof MEMORY)[number] | 'state'>(model, 'encoder.onnx');
  const runStep = await loadGraph<'probabilities' | 'next_state'>(model, 'step.onnx');

  async function stepper(encoded: Encoded): Promise<Decoder['step']> {
    const { state: first, ...memory } = await runEncoder(tensorsOf(encoded), [...MEMORY, 'state']);
    const sources = [...encoded.code, ...encoded.comment];
    const keyCount = Math.max(vocabulary.written, ...sources.map((key) => key + 1));
    let state = first;
    return async (moves) => {
      const previous = integers(
        moves.map(({ key }) => key),
        [moves.length, 1],
      );
      const parents = moves.map(({ parent }) => parent);
      const { probabilities, next_state } = await runStep(
        { previous, state: rowsOf(state, parents), ...memory },
        ['probabilities', 'next_state'],
      );
      state = next_state;
      const width = vocabulary.written + sources.length;
      return moves.map((_, row) => {
        const own = probabilities.data.subarray(row * width, (row + 1) * width);
        return choicesOf(own, sources, keyCount);
      });
    };
  }

  return {
    stepper,
    async decoder(inputs) {
      const { encoded, keyOf, tokenOf } = encode(inputs);
      return { keyOf, tokenOf, step: await stepper(encoded) };
    },
  };
}

function integers(values: readonly number[], dims = [1, values.length]): Tensor {
  return { data: BigInt64Array.from(values, BigInt), dims };
}

function tensorsOf(encoded: Encoded): Record<string, Tensor> {
  const size = encoded.nodeFeatures.length;
  const matrix = (cells: readonly number[]): Tensor => {
    const data = new Float32Array(size * size);
    for (const cell of cells) data[cell] = 1;
    return { data, dims: [1, size, size] };
  };
  return {
    code: integers(encoded.code),
    code_features: integers(encoded.codeFeatures),
    comment: integers(encoded.comment),
    comment_features: integers(encoded.commentFeatures),
    nodes: integers(encoded.nodes, [1, size, VALUE_WIDTH]),
    node_features: integers(encoded.nodeFeatures),
    change_guided: matrix(encoded.changeGuided),
    dependency_guided: matrix(encoded.dependencyGuided),
  };
}

/** The state is by layer, then hypothesis. */
function rowsOf({ data, dims }: Tensor<Float32Array>, rows: readonly number[]): Tensor {
  const [layers = 0, count = 0, width = 0] = dims;
  const chosen = new Float32Array(layers * rows.length * width);
  for (let layer = 0; layer < layers; layer++) {
    rows.forEach((row, index) => {
      const from = (layer * count + row) * width;
      chosen.set(data.subarray(from, from + width), (layer * rows.length + index) * width);
    });
  }
  return { data: chosen, dims: [layers, rows.length, width] };
}

/** A token's probability is that of writing it, plus that of copying it from each of its places. */
function choicesOf(row: Float32Array, sources: readonly number[], keyCount: number): Choices {
  const written = row.length - sources.length;
  const byKey = new Float32Array(keyCount);
  byKey.set(row.subarray(0, written));
  sources.forEach((key, at) => (byKey[key] = (byKey[key] ?? 0) + (row[written + at] ?? 0)));
  const probability = (key: number): number => byKey[key] ?? 0;
  return {
    probability,
    best(count, test) {
      let [best, least] = [[] as number[], 0];
      for (let key = 0; key < keyCount; key++) {
        if (probability(key) <= least || !test(key)) continue;
        best = [...best, key].sort((a, b) => probability(b) - probability(a)).slice(0, count);
        if (best.length === count) least = probability(best.at(-1) ?? 0);
      }
      return best;
    },
  };
}
