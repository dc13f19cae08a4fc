import { localModels } from '../server/inference/local-models.ts';
import { MODELS_FOLDER } from '../server/installation.ts';
import { loadParser } from '../server/java/parser.ts';
import type { Engine } from '../server/stale/engine.ts';

/** The product's engine, except that a model's failure stops the run: it would spoil a figure. */
export async function loadStrictEngine(models = MODELS_FOLDER): Promise<Engine> {
  return {
    parser: await loadParser(),
    models: localModels(models),
    warn: (problem) => {
      throw problem;
    },
  };
}
