/** Saliency, SmoothGrad and Integrated Gradients, from a model's gradient alone. */
import { randomLcg, randomNormal } from 'd3-random';
import type { AttributionMethod } from '../../protocol-ext/index.ts';

export interface Differentiable {
  /** The words' embeddings, one after another. */
  readonly input: Float32Array;
  readonly words: number;
  /** The output and its gradient at some points, each as long as `input`, one after another. */
  at(points: Float32Array): Promise<{ outputs: Float32Array; gradients: Float32Array }>;
}

export function attribute(model: Differentiable, method: AttributionMethod): Promise<number[]> {
  return { saliency, smoothGrad, integratedGradients }[method](model);
}

/** Bounds the memory of one run. */
const POINTS_PER_RUN = 32;

/** `coordinate` gives each value of each point from the input's value at that place. */
async function meanGradient(
  model: Differentiable,
  count: number,
  coordinate: (value: number, point: number) => number,
): Promise<Float64Array> {
  const { input } = model;
  const size = input.length;
  const mean = new Float64Array(size);
  for (let first = 0; first < count; first += POINTS_PER_RUN) {
    const batch = Math.min(POINTS_PER_RUN, count - first);
    const points = new Float32Array(batch * size);
    for (let point = 0; point < batch; point++) {
      for (let i = 0; i < size; i++) {
        points[point * size + i] = coordinate(input[i] ?? 0, first + point);
      }
    }
    const { gradients } = await model.at(points);
    for (let point = 0; point < batch; point++) {
      for (let i = 0; i < size; i++) {
        mean[i] = (mean[i] ?? 0) + (gradients[point * size + i] ?? 0) / count;
      }
    }
  }
  return mean;
}

function byWord({ words }: Differentiable, values: Float64Array): Float64Array[] {
  const width = values.length / words;
  return Array.from({ length: words }, (_, at) => values.subarray(at * width, (at + 1) * width));
}

function sum(values: Float64Array): number {
  return values.reduce((total, value) => total + value, 0);
}

function magnitudes(model: Differentiable, gradient: Float64Array): number[] {
  return byWord(model, gradient).map((ofWord) => Math.hypot(...ofWord));
}

async function saliency(model: Differentiable): Promise<number[]> {
  return magnitudes(model, await meanGradient(model, 1, (value) => value));
}

/** Within the ranges that Smilkov et al. (2017) advise. The noise is a share of the input's range. */
const SMOOTHING = { samples: 50, noise: 0.1, seed: 0.5 };

async function smoothGrad(model: Differentiable): Promise<number[]> {
  const range = Math.max(...model.input) - Math.min(...model.input);
  const noise = randomNormal.source(randomLcg(SMOOTHING.seed))(0, SMOOTHING.noise * range);
  const mean = await meanGradient(model, SMOOTHING.samples, (value) => value + noise());
  return magnitudes(model, mean);
}

/** The share of the change in output by which the scores' sum may miss it. */
const TOLERANCE = 0.01;
const STEPS = { first: 16, most: 3888 };

/**
 * Along the line from the zero padding vector, by the midpoint rule. Tripling the steps keeps every
 * point so far, and goes on until the scores add up to the change in output.
 */
async function integratedGradients(model: Differentiable): Promise<number[]> {
  const { input } = model;
  const ends = new Float32Array(2 * input.length);
  ends.set(input);
  const [output = 0, baseline = 0] = (await model.at(ends)).outputs;
  const change = output - baseline;

  async function integral(steps: number, offset: number): Promise<Float64Array> {
    const mean = await meanGradient(model, steps, (value, at) => (value * (at + offset)) / steps);
    return mean.map((gradient, i) => gradient * (input[i] ?? 0));
  }

  let scores = await integral(STEPS.first, 1 / 2);
  for (let steps = STEPS.first; steps < STEPS.most; steps *= 3) {
    if (Math.abs(sum(scores) - change) <= TOLERANCE * Math.abs(change)) break;
    const [left, right] = [await integral(steps, 1 / 6), await integral(steps, 5 / 6)];
    scores = scores.map((middle, i) => (middle + (left[i] ?? 0) + (right[i] ?? 0)) / 3);
  }
  return byWord(model, scores).map(sum);
}
