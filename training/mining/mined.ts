import type { JavaParser } from '../../server/java/parser.ts';
import { methodChanges, outline } from './changes.ts';
import type { MinedChange } from './corpus.ts';
import { withBlobs, type FileEdit } from './history.ts';

/** The changes of each file edit in turn; most have none. */
export async function* minedChanges(
  parser: JavaParser,
  folder: string,
  edits: readonly FileEdit[],
): AsyncGenerator<MinedChange[]> {
  for await (const [edit, before, after] of withBlobs(folder, edits, outline)) {
    const { commit, path } = edit;
    const blobs = [edit.before, edit.after] as const;
    yield methodChanges(parser, before, after).map((change) => ({
      commit,
      path,
      blobs,
      ...change,
    }));
  }
}
