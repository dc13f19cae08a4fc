/** What Candor needs to know of a git repository. */
import { resolve } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { isJava } from './discovery.ts';
import { ask, git, gitList, resolveCommit } from './git.ts';

export async function repositoryRoot(folder: string): Promise<string> {
  try {
    const root = await git(folder, ['rev-parse', '--show-toplevel']);
    return resolve(root.toString().replace(/\n$/, ''));
  } catch (error) {
    const cause = messageOf(error).replace(/^fatal: /, '');
    throw new UserError(`${folder} has no history to compare with: ${cause}`);
  }
}

/** `HEAD`, or its merge base with a revision. Nothing, before the first commit. */
export async function baseCommit(root: string, revision?: string): Promise<string | undefined> {
  if (revision === undefined) return resolveCommit(root, 'HEAD');
  const commit = await resolveCommit(root, revision);
  const base = commit && (await ask(root, ['merge-base', commit, 'HEAD']));
  if (base) return base;
  const shallow = (await ask(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
  const problem = commit ? `"${revision}" shares no history with HEAD` : `no commit "${revision}"`;
  const advice = shallow ? '. This clone is shallow: run `git fetch --unshallow`' : '';
  throw new UserError(`--base: ${problem}${advice}`);
}

export interface Difference {
  /** Absolute. */
  readonly path: string;
  /** The id of its blob in the commit. A new file has none. */
  readonly blob?: string;
}

/** The Java files that may differ from a commit, deleted and untracked ones included. */
export async function differences(root: string, commit?: string): Promise<Difference[]> {
  const unlisted = ['ls-files', '-z', '--others', '--exclude-standard'];
  const [others, raw] = await Promise.all([
    gitList(root, commit === undefined ? [...unlisted, '--cached'] : unlisted),
    commit === undefined ? [] : gitList(root, ['diff-index', '-z', '--no-renames', commit, '--']),
  ]);
  const blobs = new Map<string, string | undefined>(others.map((name) => [name, undefined]));
  for (let at = 0; at < raw.length; at += 2) {
    blobs.set(raw[at + 1] ?? '', /^:100\d+ \d+ (\w+)/.exec(raw[at] ?? '')?.[1]);
  }
  return [...blobs]
    .filter(([name]) => isJava(name))
    .map(([name, blob]) => ({ path: resolve(root, name), blob }));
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
