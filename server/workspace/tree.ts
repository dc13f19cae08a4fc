/** The side of a comparison that is checked: a repository's working tree, or its index. */
import { resolve } from 'node:path';
import { UserError } from '../errors.ts';
import { readBlobs } from './blobs.ts';
import { isJava, isPlainFile } from './discovery.ts';
import { gitGrep, gitList, type GitOptions } from './git.ts';

export interface Difference {
  /** Absolute. */
  readonly path: string;
  /** The id of its blob in the commit. A new file has none. */
  readonly blob?: string;
}

/** Its paths are absolute, and those of Java files. */
export interface Tree {
  readonly root: string;
  has(path: string): boolean;
  list(): Promise<string[]>;
  /** The files that may differ from a commit, deleted ones included. */
  differences(commit?: string): Promise<Difference[]>;
  /** The files that hold one of the strings. */
  containing(strings: readonly string[]): Promise<string[]>;
  /** The bytes of those files that are not to be read from the disk. */
  stored(paths: readonly string[]): Promise<Map<string, Buffer>>;
}

function javaPaths(root: string, names: readonly string[]): string[] {
  return names.filter(isJava).map((name) => resolve(root, name));
}

async function diffIndex(
  root: string,
  args: readonly string[],
  options?: GitOptions,
): Promise<Difference[]> {
  const raw = await gitList(root, ['diff-index', '-z', '--no-renames', ...args, '--'], options);
  return raw.flatMap((name, at) =>
    at % 2 === 1 && isJava(name)
      ? { path: resolve(root, name), blob: /^:100\d+ \d+ (\w+)/.exec(raw[at - 1] ?? '')?.[1] }
      : [],
  );
}

/** With the untracked files that git does not ignore. */
export function workingTree(root: string, warn?: GitOptions['warn']): Tree {
  const listed = async (...more: string[]): Promise<string[]> =>
    javaPaths(
      root,
      await gitList(root, ['ls-files', '-z', '-o', '--exclude-standard', ...more], { warn }),
    );
  return {
    root,
    has: isPlainFile,
    list: () => listed('--cached'),
    async differences(commit) {
      if (commit === undefined) return (await listed('--cached')).map((path) => ({ path }));
      const [unknown, changed] = await Promise.all([listed(), diffIndex(root, [commit], { warn })]);
      const all = [...unknown.map((path) => ({ path })), ...changed];
      return [...new Map(all.map((each) => [each.path, each])).values()];
    },
    containing: async (strings) => javaPaths(root, await gitGrep(root, '--untracked', strings)),
    stored: () => Promise.resolve(new Map()),
  };
}

export async function stagedTree(root: string): Promise<Tree> {
  const ids = new Map<string, string>();
  for (const entry of await gitList(root, ['ls-files', '-z', '--stage'])) {
    const [, id, stage, name] = /^100\d+ (\w+) (\d)\t(.*\.java)$/s.exec(entry) ?? [];
    if (name && stage !== '0') throw new UserError(`--staged: ${name} has a conflict to resolve`);
    if (id && name) ids.set(resolve(root, name), id);
  }
  return {
    root,
    has: (path) => ids.has(path),
    list: () => Promise.resolve([...ids.keys()]),
    differences: async (commit) =>
      commit === undefined
        ? [...ids.keys()].map((path) => ({ path }))
        : diffIndex(root, ['--cached', commit]),
    containing: async (strings) => javaPaths(root, await gitGrep(root, '--cached', strings)),
    stored: (paths) =>
      blobsByPath(
        root,
        paths.map((path) => ({ path, blob: ids.get(path) })),
      ),
  };
}

export async function blobsByPath(
  folder: string,
  files: readonly Difference[],
): Promise<Map<string, Buffer>> {
  const blobs = await readBlobs(
    folder,
    files.flatMap(({ blob }) => blob ?? []),
  );
  return new Map(
    files.flatMap(({ path, blob }) => {
      const bytes = blobs.get(blob ?? '');
      if (blob && !bytes) throw new UserError(`git lacks the object ${blob}, of ${path}`);
      return bytes ? [[path, bytes] as const] : [];
    }),
  );
}
