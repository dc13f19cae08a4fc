/** Cleans the mined corpus and writes HatCUP's training and validation examples. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { inputsOf, type Inputs } from '../../server/hatcup/inputs.ts';
import { loadParser } from '../../server/java/parser.ts';
import { cachedRows, corpusFile } from '../mining/corpus.ts';
import {
  isReserved,
  listedRepository,
  listRepositories,
  type Repository,
} from '../repositories.ts';
import { cleaner, screen, type Screened } from './cleaning.ts';
import { writeExamples, type Example } from './examples.ts';
import { publishedIdentities } from './held-out.ts';
import { minedUpdates } from './updates.ts';

const { corpus, published, out } = program
  .argument('[repositories...]', 'only read these, to share the work out among processes')
  .requiredOption('--corpus <folder>', 'what the miner wrote')
  .requiredOption('--published <folder>', 'the published comment update sets')
  .requiredOption('--out <folder>', 'where to write the examples')
  .parse()
  .opts<{ corpus: string; published: string; out: string }>();

const parser = await loadParser();

/** `inputs` are absent where it is already plain that no model will read them. */
type Row = Screened & { readonly inputs?: Inputs };

function rowsOf({ name, split }: Repository): Promise<Row[]> {
  return cachedRows(corpusFile(join(out, 'updates'), name), async function* () {
    for await (const update of minedUpdates(parser, corpusFile(corpus, name))) {
      const screened = screen(update);
      const wanted = split !== 'test' && !screened.flaw;
      yield wanted ? { ...screened, inputs: inputsOf(parser, update.unit, update.pair) } : screened;
    }
  });
}

/** A `train` repository that is not mined is left out. */
function repositoriesOf(split: string): Repository[] {
  return listRepositories('').filter((repository) => {
    const { name } = repository;
    if (repository.split !== split || isReserved(name)) return false;
    const mined = existsSync(corpusFile(corpus, name));
    if (mined || split === 'train') return mined;
    return program.error(`Mine ${name} first: what stands in it must be kept out of training`);
  });
}

async function cleaned(split: string, heldOut: ReadonlySet<string>): Promise<Example[]> {
  const flawOf = cleaner(heldOut);
  const examples: Example[] = [];
  const counts = new Map<string, number>();
  for (const repository of repositoriesOf(split)) {
    for (const row of await rowsOf(repository)) {
      const { inputs, actions } = row;
      const outcome = flawOf(repository.name, row) ?? 'kept';
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
      if (outcome === 'kept' && inputs)
        examples.push({ repository: repository.name, inputs, actions });
    }
    console.log(split, repository.name, JSON.stringify(Object.fromEntries(counts)));
  }
  return examples;
}

if (program.args.length > 0) {
  for (const name of program.args) await rowsOf(listedRepository(name));
} else {
  const heldOut = await publishedIdentities(parser, published);
  const holdOut = async (split: string): Promise<void> => {
    for (const repository of repositoriesOf(split)) {
      for (const { identity } of await rowsOf(repository)) heldOut.add(identity);
    }
  };
  await holdOut('test');
  const valid = await cleaned('valid', heldOut);
  await holdOut('valid');
  await writeExamples(out, { valid, train: await cleaned('train', heldOut) });
}
