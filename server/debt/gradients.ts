/** Saliency, SmoothGrad and Integrated Gradients, from a model's gradient alone. */
import { randomLcg, randomNormal } from 'd3-random';
import type { AttributionMethod } from '../../protocol-ext/index.ts';

export interface Differentiable {
  /** The words' embeddings, one after another. */
  readonly input: Float32Array;
  readonly words: number;
  /** The gradient at some points, each as long as `input`, one after another. */
  at(points: Float32Array): Promise<Float32Array>;
  /** The mean of the gradient over the line from zero to `input`. */
  meanFromZero(): Promise<Float32Array>;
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
  coordinate: (value: number) => number,
): Promise<Float64Array> {
  const { input } = model;
  const size = input.length;
  const mean = new Float64Array(size);
  for (let first = 0; first < count; first += POINTS_PER_RUN) {
    const batch = Math.min(POINTS_PER_RUN, count - first);
    const points = new Float32Array(batch * size);
    for (let point = 0; point < batch; point++) {
      for (let i = 0; i < size; i++) {
        points[point * size + i] = coordinate(input[i] ?? 0);
      }
    }
    const gradients = await model.at(points);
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

/** Along the line from the zero padding vector. */
async function integratedGradients(model: Differentiable): Promise<number[]> {
  const mean = await model.meanFromZero();
  const products = Float64Array.from(model.input, (value, i) => value * (mean[i] ?? 0));
  return byWord(model, products).map(sum);
}
