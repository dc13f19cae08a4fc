/** The models, run on the calling thread. Each is loaded when it is first needed. */
import { join } from 'node:path';
import { attribute } from '../debt/gradients.ts';
import { messageOf } from '../errors.ts';
import { proposeEdits } from '../hatcup/decoding.ts';
import type { Models } from '../models.ts';
import { once } from '../text/collections.ts';
import { loadDebtNetwork } from './debt-network.ts';
import { loadHatCupNetwork } from './hatcup-network.ts';
import { loadTrees } from './trees.ts';

export function localModels(folder: string): Models {
  function lazily<Network>(name: string, load: (folder: string) => Promise<Network>) {
    return once(() =>
      load(join(folder, name)).catch((error: unknown) => {
        throw new Error(`The ${name} model did not load; reinstall Candor. ${messageOf(error)}`);
      }),
    );
  }
  const debt = lazily('debt', loadDebtNetwork);
  const hatCup = lazily('hatcup', loadHatCupNetwork);
  const detector = lazily('detector', loadTrees);
  const ranker = lazily('ranker', loadTrees);

  return {
    async debtProbabilities(sentences) {
      const logits = await (await debt()).logits(sentences.map((words) => words.split(' ')));
      return logits.map((logit) => 1 / (1 + Math.exp(-logit)));
    },
    async debtAttributions(sentence, method) {
      return attribute(await (await debt()).differentiable(sentence.split(' ')), method);
    },
    async proposeEdits(inputs, comment) {
      return proposeEdits(await (await hatCup()).decoder(inputs), comment);
    },
    staleProbabilities: async (units) => (await detector())(units),
    rewriteProbabilities: async (rewrites) => (await ranker())(rewrites),
  };
}
