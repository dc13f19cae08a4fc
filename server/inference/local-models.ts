/** The models, run on the calling thread. Each is loaded when it is first needed. */
import { join } from 'node:path';
import { attribute } from '../debt/gradients.ts';
import { messageOf } from '../errors.ts';
import { proposeEdits } from '../hatcup/decoding.ts';
import type { Models } from '../models.ts';
import { once } from '../text/collections.ts';
import { loadDebtNetwork } from './debt-network.ts';
import type { Placement } from './graph.ts';
import { loadHatCupNetwork } from './hatcup-network.ts';
import { loadRuntime } from './runtime.ts';
import { loadTrees } from './trees.ts';

export function localModels(folder: string, device: Placement['device'] = 'cpu'): Models {
  function lazily<Network>(name: string, load: (model: Placement) => Promise<Network>) {
    return once(async () => {
      // Its own failure is no model's fault.
      loadRuntime();
      return load({ folder: join(folder, name), device }).catch((error: unknown) => {
        const advice = device === 'cpu' ? '; reinstall Candor' : '';
        // The runtime's reason comes after a place in its own source.
        const reason = messageOf(error)
          .replace(/^.* was false\. /, '')
          .trim();
        throw new Error(`The ${name} model did not load${advice}. ${reason}`);
      });
    });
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
    async debtKinds(comments) {
      const network = await debt();
      return Promise.all(comments.map((words) => network.kind(words.split(' '))));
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
