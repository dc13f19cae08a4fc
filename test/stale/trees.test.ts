import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadTrees } from '../../server/inference/trees.ts';

test.each(['detector', 'ranker'])('the %s in ONNX Runtime agrees with LightGBM', async (name) => {
  const { rows, probabilities } = JSON.parse(readFileSync(`models/${name}/reference.json`, 'utf8'));
  const trees = await loadTrees({ folder: `models/${name}`, device: 'cpu' });
  expect(await trees(rows)).toEqual(probabilities.map((each) => expect.closeTo(each, 4)));
});
