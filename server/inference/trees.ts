/** Boosted trees over named features. */
import type { Features } from '../models.ts';
import { loadGraph, type Placement } from './graph.ts';
import { readVocabulary } from './model-files.ts';

export type Trees = (rows: readonly Features[]) => Promise<number[]>;

export async function loadTrees(model: Placement): Promise<Trees> {
  const names = readVocabulary(model.folder) as string[];
  const columns = new Map(names.map((name, column) => [name, column]));
  const run = await loadGraph<'probabilities'>(model, 'trees.onnx');
  return async (rows) => {
    const data = new Float32Array(rows.length * names.length);
    rows.forEach((features, row) => {
      for (const [name, value] of Object.entries(features)) {
        const column = columns.get(name);
        if (column !== undefined) data[row * names.length + column] = value;
      }
    });
    const features = { data, dims: [rows.length, names.length] };
    const { probabilities } = await run({ features }, ['probabilities']);
    return rows.map((_, row) => probabilities.data[2 * row + 1] ?? 0);
  };
}
