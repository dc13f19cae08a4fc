/** The files of a tree beside their text in a commit, following renames. */
import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { excessOf } from '../java/limits.ts';
import { isPlainFile, isUnder, type Target } from './discovery.ts';
import { matchRenames } from './renames.ts';
import { baseCommit, blobAt, repositoryRoot, rootsOf } from './repository.ts';
import { decode, type Reader, type Source } from './source.ts';
import { blobsByPath, stagedTree, workingTree, type Difference, type Tree } from './tree.ts';

export interface Change {
  readonly source: Source;
  /** A new file has none. */
  readonly before?: string;
}

export interface Comparison {
  /** The change is since the merge base of this and `HEAD`; without it, since `HEAD`. */
  readonly base?: string;
  readonly staged?: boolean;
}

/** All that changed in one repository: what lies outside the targets may be linked to from inside. */
export interface ChangeSet {
  readonly tree: Tree;
  readonly targets: readonly Target[];
  readonly changes: readonly Change[];
  /** The last text of each file that is gone, and not just moved. */
  readonly deleted: ReadonlyMap<string, string>;
}

export interface ChangeReader extends Reader {
  /** As `peek`, but it tells the user what is wrong, and leaves out what they have excluded. */
  read(path: string, stored?: Buffer): Source | undefined;
  encodingOf(path: string): string;
  readonly warn: (problem: string) => void;
}

async function committedTexts(
  folder: string,
  files: readonly Difference[],
  encodingOf: (path: string) => string,
): Promise<Map<string, string>> {
  const blobs = await blobsByPath(folder, files);
  return new Map(
    [...blobs].flatMap(([path, bytes]) => {
      const { text } = decode(bytes, encodingOf(path));
      // What was refused then is no baseline now, and the file is judged as a new one.
      return excessOf(text) === undefined ? [[path, text] as const] : [];
    }),
  );
}

export async function changeSets(
  targets: readonly Target[],
  { base, staged }: Comparison,
  reader: ChangeReader,
): Promise<ChangeSet[]> {
  const sets = [];
  for (const [root, own] of await rootsOf(targets)) {
    const tree = staged ? await stagedTree(root) : workingTree(root, reader.warn);
    sets.push(await changeSet(tree, own, await baseCommit(root, base), reader));
  }
  return sets;
}

async function changeSet(
  tree: Tree,
  targets: readonly Target[],
  commit: string | undefined,
  reader: ChangeReader,
): Promise<ChangeSet> {
  const differences = await tree.differences(commit);
  const present = differences.map(({ path }) => path).filter((path) => tree.has(path));
  const [stored, before] = await Promise.all([
    tree.stored(present),
    committedTexts(tree.root, differences, (path) => reader.encodingOf(path)),
  ]);
  // A file that is left out is read all the same, or its types would seem to be gone.
  const sources = present.flatMap((path) => {
    const wanted = targets.some((target) => isUnder(target, path));
    const bytes = stored.get(path);
    return (wanted ? reader.read(path, bytes) : undefined) ?? reader.peek(path, bytes) ?? [];
  });
  const deleted = new Map([...before].filter(([path]) => !tree.has(path)));
  const added = sources.filter(({ path }) => !before.has(path));
  const renames = matchRenames(new Map(added.map(({ path, text }) => [path, text])), deleted);
  for (const path of renames.values()) deleted.delete(path);
  const changes = sources.flatMap((source) => {
    const old = before.get(renames.get(source.path) ?? source.path);
    return old !== undefined && sameLines(old, source.text) ? [] : { source, before: old };
  });
  return { tree, targets, changes, deleted };
}

/** Git may store LF for a file that is checked out with CRLF. */
function sameLines(a: string, b: string): boolean {
  return a === b || a.replaceAll('\r\n', '\n') === b.replaceAll('\r\n', '\n');
}

/** The folder that really holds a file, and its name there. */
export function whereIs(path: string): { readonly folder: string; readonly name: string } {
  const real = isPlainFile(path) ? path : followed(path);
  return { folder: dirname(real), name: basename(real) };
}

function followed(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // A new file is opened before it is first saved.
    return path;
  }
}

/** What a commit has for one open file, whose text is now `text`. */
export async function committedText(
  path: string,
  text: string,
  commit: string,
  encoding: string,
): Promise<string | undefined> {
  const { folder, name } = whereIs(path);
  const blob = await blobAt(folder, commit, name);
  if (blob) return (await committedTexts(folder, [{ path, blob }], () => encoding)).get(path);
  const root = await repositoryRoot(folder);
  const gone = (await workingTree(root).differences(commit)).filter(
    (file) => !isPlainFile(file.path),
  );
  const deleted = await committedTexts(root, gone, () => encoding);
  return deleted.get(matchRenames(new Map([[path, text]]), deleted).get(path) ?? '');
}
