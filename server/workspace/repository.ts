/** What Candor needs to know of a git repository. */
import { dirname, resolve } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { groupBy } from '../text/collections.ts';
import type { Target } from './discovery.ts';
import { ask, git, GitError, NoGit, PATIENCE_MS, resolveCommit } from './git.ts';

/** The folder is in no repository, or there is no git. */
export class NoHistory extends UserError {}

export async function repositoryRoot(folder: string): Promise<string> {
  try {
    const root = await git(folder, ['rev-parse', '--show-toplevel'], {
      timeout: PATIENCE_MS.question,
    });
    return resolve(root.toString().replace(/\n$/, ''));
  } catch (error) {
    if (!(error instanceof GitError || error instanceof NoGit)) throw error;
    const cause = messageOf(error).replace(/^fatal: /, '');
    throw new NoHistory(`${folder} has no history to compare with: ${cause}`);
  }
}

/** The targets, by the root of the repository that each is in. */
export async function rootsOf(targets: readonly Target[]): Promise<Map<string, Target[]>> {
  const folderOf = ({ path, isFolder }: Target): string => (isFolder ? path : dirname(path));
  const roots = new Map<string, string>();
  for (const folder of new Set(targets.map(folderOf)))
    roots.set(folder, await repositoryRoot(folder));
  return groupBy(targets, (target) => roots.get(folderOf(target)) ?? '');
}

/** `HEAD`, or its merge base with a revision. Nothing, before the first commit. */
export async function baseCommit(root: string, revision?: string): Promise<string | undefined> {
  if (revision === undefined) return resolveCommit(root, 'HEAD');
  const commit = await resolveCommit(root, revision);
  const base = commit && (await ask(root, ['merge-base', commit, 'HEAD'], PATIENCE_MS.walk));
  if (base) return base;
  const problem = commit ? `"${revision}" shares no history with HEAD` : `no commit "${revision}"`;
  throw new UserError(`--base: ${problem}${(await isShallow(root)) ? `. ${DEEPEN}` : ''}`);
}

export const DEEPEN =
  'This clone is shallow: run `git fetch --unshallow`, and fetch the branch if it is missing. In GitHub Actions, check out with `fetch-depth: 0`';

export async function isShallow(root: string): Promise<boolean> {
  return (await ask(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

/** The id of the blob that a commit has for a file of the folder. */
export async function blobAt(
  folder: string,
  commit: string,
  name: string,
): Promise<string | undefined> {
  const entry = await ask(folder, ['ls-tree', '-z', commit, '--', name]);
  return /^100\d+ blob (\w+)/.exec(entry ?? '')?.[1];
}
