import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attribute } from '../../server/debt/gradients.ts';
import { loadDebtNetwork } from '../../server/inference/debt-network.ts';

const network = await loadDebtNetwork({ folder: 'models/debt', device: 'cpu' });
const json = (name) => JSON.parse(readFileSync(`models/debt/${name}.json`, 'utf8'));

test.each(json('reference'))("the gradient is PyTorch's: $words", async (reference) => {
  const model = await network.differentiable(reference.words);
  const { outputs, gradients } = await model.at(model.input);
  expect(outputs[0]).toBeCloseTo(reference.logit, 4);
  expect([...gradients]).toEqual(reference.gradient.map((value) => expect.closeTo(value, 5)));
});

test('padding and batching change no score', async () => {
  const references = json('reference');
  expect(await network.logits(references.map(({ words }) => words))).toEqual(
    references.map(({ logit }) => expect.closeTo(logit, 4)),
  );
});

test('Integrated Gradients sum to the change in output within 2%', async () => {
  const word = fc.constantFrom(...json('vocabulary').slice(1, 1500), 'hack', 'ugly');
  await fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 25 }), async (words) => {
      const model = await network.differentiable(words);
      const [output] = (await model.at(model.input)).outputs;
      const [baseline] = (await model.at(new Float32Array(model.input.length))).outputs;
      const sum = (await attribute(model, 'integratedGradients')).reduce((a, b) => a + b);
      expect(Math.abs(sum / (output - baseline) - 1)).toBeLessThan(0.02);
    }),
    { numRuns: 100 },
  );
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
    at: async (points) => ({ gradients: points.map((value) => Number(value > 0)) }),
  };
  expect(await attribute(ramp, 'saliency')).toEqual([0, 1]);
  expect(await attribute(ramp, 'smoothGrad')).toEqual([expect.closeTo(0.5, 0), expect.closeTo(1)]);
});
