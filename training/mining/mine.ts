/** Mines every documented method whose code changed. A finished repository is not mined again. */
import { createWriteStream, existsSync, mkdirSync, renameSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { execFileSync } from 'node:child_process';
import { SingleBar } from 'cli-progress';
import { program } from 'commander';
import { loadParser } from '../../server/java/parser.ts';
import { listRepositories, type Repository } from '../repositories.ts';
import { methodChanges, outline } from './changes.ts';
import { corpusFile, type MinedChange } from './corpus.ts';
import { fileEdits, withBlobs } from './history.ts';

program
  .argument('[repositories...]', 'OWNER/NAME; by default, all of java-repositories.tsv')
  .requiredOption('--clones <folder>', 'git clones, as OWNER/NAME')
  .requiredOption('--corpus <folder>', 'where to write')
  .option('--origin <url>', 'where missing clones come from', 'https://github.com')
  .parse();
const options = program.opts<{ clones: string; corpus: string; origin: string }>();
const parser = await loadParser();

async function* mine({ name, folder, commit }: Repository): AsyncGenerator<string> {
  const edits = await fileEdits(folder, [commit]);
  const format = `${name} {bar} {value}/{total} file edits, {found} changes, {duration_formatted}`;
  const progress = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 60_000 });
  let found = 0;
  progress.start(edits.length, 0, { found });
  for await (const [edit, before, after] of withBlobs(folder, edits, outline)) {
    const { commit, path } = edit;
    const lines = methodChanges(parser, before, after).map((change) => {
      const mined: MinedChange = { commit, path, blobs: [edit.before, edit.after], ...change };
      return `${JSON.stringify(mined)}\n`;
    });
    progress.increment({ found: (found += lines.length) });
    if (lines.length > 0) yield lines.join('');
  }
  progress.stop();
}

const listed = listRepositories(options.clones);
const unknown = program.args.find((name) => !listed.some((entry) => entry.name === name));
if (unknown) program.error(`${unknown} is not in java-repositories.tsv`);

mkdirSync(options.corpus, { recursive: true });
for (const repository of listed) {
  const file = corpusFile(options.corpus, repository.name);
  const wanted = program.args.length === 0 || program.args.includes(repository.name);
  if (!wanted || existsSync(file)) continue;
  if (!existsSync(repository.folder)) {
    const url = `${options.origin}/${repository.name}`;
    execFileSync('git', ['clone', '--bare', '--', url, repository.folder], { stdio: 'inherit' });
  }
  await pipeline(mine(repository), createGzip({ level: 1 }), createWriteStream(`${file}.partial`));
  renameSync(`${file}.partial`, file);
}
