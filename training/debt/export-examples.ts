/** Writes the labelled comments, and the sentences mined from each `train` repository. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { corpusFile, writeRows } from '../mining/corpus.ts';
import { clonedRepository, listRepositories } from '../repositories.ts';
import { hasMarkerWord, wordsOf } from './examples.ts';
import { labelledComments, splitOf } from './labelled.ts';
import { MEASURED_ON, minedSentences } from './mined.ts';

const { data, clones, out } = program
  .requiredOption('--data <folder>', 'the labelled sets')
  .requiredOption('--clones <folder>', 'git clones, as OWNER/NAME')
  .requiredOption('--out <folder>', 'where to write; a finished repository is not done again')
  .parse()
  .opts<Record<'data' | 'clones' | 'out', string>>();

async function* labelled(): AsyncGenerator<object> {
  for (const row of await labelledComments(data)) {
    const { source, project, debt, kind = null, comment } = row;
    const facts = { source, project, split: splitOf(row), debt, kind };
    yield { ...facts, marker_word: hasMarkerWord(comment), ...wordsOf(comment) };
  }
}

await writeRows(join(out, 'labelled.jsonl.gz'), labelled());
for (const { name, split } of listRepositories(clones)) {
  const file = corpusFile(join(out, 'mined'), name);
  if (split !== 'train' || MEASURED_ON.test(name) || existsSync(file)) continue;
  await writeRows(file, minedSentences(clonedRepository(clones, name)));
  console.log(name);
}
