/** The files of a working tree beside their text in a commit, following renames. */
import { realpathSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { groupBy } from '../text/collections.ts';
import { isPlainFile, type Target } from './discovery.ts';
import { readBlobs } from './git.ts';
import { matchRenames } from './renames.ts';
import { baseCommit, blobAt, differences, repositoryRoot, type Difference } from './repository.ts';
import { decode, type Source } from './source.ts';

export interface Change {
  readonly source: Source;
  /** A new file has none. */
  readonly before?: string;
}

async function committedTexts(
  folder: string,
  files: readonly Difference[],
  encodingOf: (path: string) => string,
): Promise<Map<string, string>> {
  const ids = files.flatMap(({ blob }) => blob ?? []);
  const blobs = await readBlobs(folder, ids);
  return new Map(
    files.flatMap(({ path, blob = '' }) => {
      const bytes = blobs.get(blob);
      return bytes ? [[path, decode(bytes, encodingOf(path)).text] as const] : [];
    }),
  );
}

function isUnder({ path: outer }: Target, path: string): boolean {
  return path === outer || path.startsWith(outer.endsWith(sep) ? outer : outer + sep);
}

export interface Reader {
  /** Nothing, for a file that is excluded or cannot be read. */
  read(path: string): Source | undefined;
  encodingOf(path: string): string;
}

/** What changed under the targets since `HEAD`, or since its merge base with a revision. */
export async function changesUnder(
  targets: readonly Target[],
  revision: string | undefined,
  reader: Reader,
): Promise<Change[]> {
  const rooted = [];
  for (const target of targets) {
    const root = await repositoryRoot(target.isFolder ? target.path : dirname(target.path));
    rooted.push({ root, target });
  }
  const changes: Change[] = [];
  for (const [root, group] of groupBy(rooted, ({ root }) => root)) {
    const all = await differences(root, await baseCommit(root, revision));
    const present = new Set(all.filter(({ path }) => isPlainFile(path)));
    const wanted = [...present].filter(({ path }) => group.some((g) => isUnder(g.target, path)));
    const sources = wanted.flatMap(({ path }) => reader.read(path) ?? []);
    const texts = (files: readonly Difference[]) =>
      committedTexts(root, files, (path) => reader.encodingOf(path));
    const before = await texts(wanted);
    const added = sources.filter(({ path }) => !before.has(path));
    const deleted = await texts(added.length > 0 ? all.filter((file) => !present.has(file)) : []);
    const renames = matchRenames(new Map(added.map(({ path, text }) => [path, text])), deleted);
    for (const source of sources) {
      const old = before.get(source.path) ?? deleted.get(renames.get(source.path) ?? '');
      if (old === undefined || !sameLines(old, source.text)) changes.push({ source, before: old });
    }
  }
  return changes;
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
  const gone = (await differences(root, commit)).filter((file) => !isPlainFile(file.path));
  const deleted = await committedTexts(root, gone, () => encoding);
  return deleted.get(matchRenames(new Map([[path, text]]), deleted).get(path) ?? '');
}
