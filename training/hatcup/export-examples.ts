/** Cleans the mined corpus and writes HatCUP's training and validation examples. */
import { existsSync } from 'node:fs';
import { program } from 'commander';
import type { Action } from '../../server/doc/edit-sequence.ts';
import { inputsOf } from '../../server/hatcup/inputs.ts';
import { loadParser } from '../../server/java/parser.ts';
import { corpusFile } from '../mining/corpus.ts';
import { isReserved, listRepositories } from '../repositories.ts';
import { cleaner, identity, wantedActions } from './cleaning.ts';
import { writeExamples, type Example } from './examples.ts';
import { publishedIdentities } from './held-out.ts';
import { minedUpdates, type Update } from './updates.ts';

const { corpus, published, out } = program
  .requiredOption('--corpus <folder>', 'what the miner wrote')
  .requiredOption('--published <folder>', 'the published comment update sets')
  .requiredOption('--out <folder>', 'where to write the examples')
  .parse()
  .opts<{ corpus: string; published: string; out: string }>();

const parser = await loadParser();
const heldOut = await publishedIdentities(parser, published);

function exampleOf(repository: string, update: Update, actions: readonly Action[]): Example {
  return { repository, inputs: inputsOf(parser, update.unit, update.pair), actions };
}

const splits = { valid: [] as Example[], train: [] as Example[] };
for (const split of ['test', 'valid', 'train'] as const) {
  const flawOf = cleaner(new Set(heldOut));
  const counts = new Map<string, number>();
  for (const { name, ...repository } of listRepositories('')) {
    if (repository.split !== split || isReserved(name)) continue;
    const file = corpusFile(corpus, name);
    if (!existsSync(file)) {
      if (split === 'train') continue;
      program.error(`Mine ${name} first: what stands in it must be kept out of training`);
    }
    for await (const update of minedUpdates(parser, file)) {
      if (split !== 'train') heldOut.add(identity(update));
      if (split === 'test') continue;
      const actions = wantedActions(update);
      const outcome = flawOf(name, update, actions) ?? 'kept';
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
      if (outcome !== 'kept') continue;
      splits[split].push(exampleOf(name, update, actions));
    }
    if (split !== 'test') console.log(split, name, JSON.stringify(Object.fromEntries(counts)));
  }
}
await writeExamples(out, splits);
