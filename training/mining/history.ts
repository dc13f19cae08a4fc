/** The edits of Java files in a repository's history, with the text on both sides. */
import { readBlobs } from '../../server/workspace/blobs.ts';
import { loggedEdits } from '../../server/workspace/log.ts';

export interface FileEdit {
  readonly commit: string;
  readonly path: string;
  /** Blob ids. */
  readonly before: string;
  readonly after: string;
}

/** Newest first, without merges. `range` holds arguments of `git log`. */
export async function fileEdits(folder: string, range: readonly string[]): Promise<FileEdit[]> {
  const options = ['--no-merges', '--no-renames', '--diff-filter=M'];
  return (await loggedEdits(folder, [...options, ...range, '--']))
    .filter(({ before, after }) => before !== after)
    .map(({ commit, path, before, after }) => ({ commit: commit.id, path, before, after }));
}

const BATCH = 1000;

/**
 * Yields each edit with `read` of its two blobs. A file's versions come together, so each blob is
 * read once, and git's delta chains stay warm.
 */
export async function* withBlobs<Edit extends FileEdit, Read>(
  folder: string,
  edits: readonly Edit[],
  read: (text: string) => Read,
): AsyncGenerator<readonly [Edit, Read, Read]> {
  const byPath = edits.toSorted((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
  for (let start = 0; start < byPath.length; start += BATCH) {
    const batch = byPath.slice(start, start + BATCH);
    const ids = batch.flatMap(({ before, after }) => [after, before]);
    const blobs = await readBlobs(folder, ids);
    let recent = new Map<string, Read>();
    for (const edit of batch) {
      const [before, after] = [edit.before, edit.after].map((id) => {
        const blob = blobs.get(id);
        return recent.get(id) ?? (blob && read(blob.toString()));
      });
      if (before === undefined || after === undefined) continue;
      recent = new Map([[edit.before, before]]);
      yield [edit, before, after];
    }
  }
}
