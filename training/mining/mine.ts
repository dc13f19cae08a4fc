/** Mines every documented method whose code changed. A finished repository is not mined again. */
import { existsSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { SingleBar } from 'cli-progress';
import { program } from 'commander';
import { loadParser } from '../../server/java/parser.ts';
import { listRepositories, type Repository } from '../repositories.ts';
import { corpusFile, writeRows, type MinedChange } from './corpus.ts';
import { fileEdits } from './history.ts';
import { minedChanges } from './mined.ts';

program
  .argument('[repositories...]', 'OWNER/NAME; by default, all of java-repositories.tsv')
  .requiredOption('--clones <folder>', 'git clones, as OWNER/NAME')
  .requiredOption('--corpus <folder>', 'where to write')
  .option('--origin <url>', 'where missing clones come from', 'https://github.com')
  .parse();
const options = program.opts<{ clones: string; corpus: string; origin: string }>();
const parser = await loadParser();

async function* mine({ name, folder, commit }: Repository): AsyncGenerator<MinedChange> {
  const edits = await fileEdits(folder, [commit]);
  const format = `${name} {bar} {value}/{total} file edits, {found} changes, {duration_formatted}`;
  const progress = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 60_000 });
  let found = 0;
  progress.start(edits.length, 0, { found });
  for await (const changes of minedChanges(parser, folder, edits)) {
    progress.increment({ found: (found += changes.length) });
    yield* changes;
  }
  progress.stop();
}

const listed = listRepositories(options.clones);
const unknown = program.args.find((name) => !listed.some((entry) => entry.name === name));
if (unknown) program.error(`${unknown} is not in java-repositories.tsv`);

for (const repository of listed) {
  const file = corpusFile(options.corpus, repository.name);
  const wanted = program.args.length === 0 || program.args.includes(repository.name);
  if (!wanted || existsSync(file)) continue;
  if (!existsSync(repository.folder)) {
    const url = `${options.origin}/${repository.name}`;
    execFileSync('git', ['clone', '--bare', '--', url, repository.folder], { stdio: 'inherit' });
  }
  await writeRows(file, mine(repository));
}
