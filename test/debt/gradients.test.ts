import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attribute } from '../../server/debt/gradients.ts';
import { loadDebtNetwork } from '../../server/inference/debt-network.ts';

const network = await loadDebtNetwork({ folder: 'models/debt', device: 'cpu' });
const json = (name) => JSON.parse(readFileSync(`models/debt/${name}.json`, 'utf8'));

const sentences = fc.array(fc.constantFrom(...json('vocabulary').slice(1, 1500), 'hack', 'ugly'), {
  minLength: 1,
  maxLength: 25,
});

test.each(json('reference'))("the gradient is PyTorch's: $words", async (reference) => {
  const model = await network.differentiable(reference.words);
  const expected = reference.gradient.map((value) => expect.closeTo(value, 5));
  expect([...(await model.at(model.input))]).toEqual(expected);
});

test("the scores are PyTorch's, however they are padded and batched", async () => {
  const references = json('reference');
  expect(await network.logits(references.map(({ words }) => words))).toEqual(
    references.map(({ logit }) => expect.closeTo(logit, 4)),
  );
});

test('Integrated Gradients sum to the output, less that of one baseline for all', async () => {
  async function baselineOf(words) {
    const scores = await attribute(await network.differentiable(words), 'integratedGradients');
    return (await network.logits([words]))[0] - scores.reduce((a, b) => a + b);
  }
  const baseline = await baselineOf(['hack']);
  await fc.assert(
    fc.asyncProperty(sentences, async (words) => {
      expect(await baselineOf(words)).toBeCloseTo(baseline, 3);
    }),
  );
});

test('the exact integral is what many small steps come to', async () => {
  const model = await network.differentiable('this is an ugly workaround'.split(' '));
  const [steps, size] = [1000, model.input.length];
  const along = (_, at) => (model.input[at % size] * (Math.floor(at / size) + 0.5)) / steps;
  const mean = Array(size).fill(0);
  const gradients = await model.at(Float32Array.from({ length: steps * size }, along));
  gradients.forEach((value, at) => (mean[at % size] += value / steps));
  expect([...(await model.meanFromZero())]).toEqual(mean.map((each) => expect.closeTo(each, 2)));
});

test.each(['integratedGradients', 'saliency', 'smoothGrad'])(
  '%s puts the telling word first, the same each time',
  async (method) => {
    const model = await network.differentiable('the next line is a hack for the parser'.split(' '));
    const scores = await attribute(model, method);
    expect(scores.indexOf(Math.max(...scores))).toBe(5);
    expect(await attribute(model, method)).toEqual(scores);
  },
);

test('SmoothGrad averages over a kink that saliency stands on one side of', async () => {
  const ramp = {
    input: Float32Array.of(-0.001, 1),
    words: 2,
    at: async (points) => points.map((value) => Number(value > 0)),
  };
  expect(await attribute(ramp, 'saliency')).toEqual([0, 1]);
  expect(await attribute(ramp, 'smoothGrad')).toEqual([expect.closeTo(0.5, 0), expect.closeTo(1)]);
});
