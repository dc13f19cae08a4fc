/** The repositories to learn from and measure on, and where their clones are. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readBlobs } from '../server/workspace/blobs.ts';
import { gitList } from '../server/workspace/git.ts';

export interface Repository {
  readonly name: string;
  readonly commit: string;
  readonly split: string;
  /** `OWNER/NAME` under the folder of clones. It may be bare. */
  readonly folder: string;
}

export function listRepositories(clones: string): Repository[] {
  const table = readFileSync(new URL('java-repositories.tsv', import.meta.url));
  return parse<{ repository: string; commit: string; split: string }>(table, {
    columns: true,
    delimiter: '\t',
  }).map(({ repository: name, commit, split }) => ({
    name,
    commit,
    split,
    folder: join(clones, name),
  }));
}

export function listedRepository(name: string, clones = ''): Repository {
  const repository = listRepositories(clones).find((listed) => listed.name === name);
  if (!repository) throw new Error(`${name} is not in java-repositories.tsv`);
  return repository;
}

export function clonedRepository(clones: string, name: string): Repository {
  const repository = listedRepository(name, clones);
  if (!existsSync(repository.folder)) throw new Error(`Clone ${name} to ${repository.folder}`);
  return repository;
}

/** The text of every Java file at the repository's listed commit. */
export async function javaSources({ folder, commit }: Repository): Promise<string[]> {
  const entries = await gitList(folder, ['ls-tree', '-rz', commit]);
  const ids = entries.flatMap((entry) => /^100\d+ blob (\w+)\t.*\.java$/s.exec(entry)?.[1] ?? []);
  return [...(await readBlobs(folder, ids)).values()].map((blob) => blob.toString());
}

/**
 * Every fifth `train` repository is kept away from HatCUP, so that the ranker, which uses its scores,
 * can be fitted on code that it has not seen.
 */
export function isReserved(name: string): boolean {
  const train = listRepositories('').filter(({ split }) => split === 'train');
  return train.findIndex((repository) => repository.name === name) % 5 === 4;
}
