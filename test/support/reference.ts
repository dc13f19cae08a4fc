import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { loadHatCupNetwork } from '../../server/inference/hatcup-network.ts';

/** Holds an exported HatCUP, step by step and in a reordered beam, to what PyTorch said. */
export async function expectAgreesWithPyTorch(folder) {
  const network = await loadHatCupNetwork({ folder, device: 'cpu' });
  const references = JSON.parse(readFileSync(`${folder}/reference.json`, 'utf8'));
  expect(new Set(references.map(({ encoded }) => encoded.code.length)).size).toBe(3);
  for (const { encoded, target, logProbabilities } of references) {
    const step = await network.stepper(encoded);
    const actual = [];
    let [key, row] = [2, 0];
    for (const next of target) {
      // The real hypothesis changes places with a decoy at each step.
      const moves = [
        { parent: row, key },
        { parent: 0, key: 1 },
      ];
      row = actual.length % 2;
      const choices = await step(row === 0 ? moves : moves.toReversed());
      actual.push(Math.log(choices[row].probability((key = next))));
    }
    expect(actual).toEqual(logProbabilities.map((value) => expect.closeTo(value, 2)));
  }
}
