/** Walks the history of each of a command's files, and shows how far it has come. */
import { SingleBar } from 'cli-progress';
import { UserError } from '../errors.ts';
import { pastOf, type Past, type Version } from '../history/origins.ts';
import { findComments, isDoc, type Comment } from '../java/lexer.ts';
import { excessOf } from '../java/limits.ts';
import { isGenerated } from '../silence/generated.ts';
import { pathFrom, targetOf } from '../workspace/discovery.ts';
import { blobReader, type BlobReader } from '../workspace/blobs.ts';
import { resolveCommit } from '../workspace/git.ts';
import { lineages, type Stored } from '../workspace/log.ts';
import { DEEPEN, isShallow, rootsOf } from '../workspace/repository.ts';
import { decode, type Source } from '../workspace/source.ts';
import type { Files } from './files.ts';
import { pathsUnder } from './selection.ts';

export interface Traced {
  readonly source: Source;
  readonly comments: readonly Comment[];
  readonly past: Past;
}

/** Fails at once where there is no history to read. */
export async function historyRoots(paths: readonly string[]): Promise<Map<string, string[]>> {
  const byRoot = new Map<string, string[]>();
  for (const [root, targets] of await rootsOf(paths.map(targetOf))) {
    if (await isShallow(root)) throw new UserError(`--history needs every commit. ${DEEPEN}`);
    byRoot.set(root, await pathsUnder(targets.map(({ path }) => path)));
  }
  return byRoot;
}

/** Traces the doc comments, and those others that are `wanted`. */
export async function* pasts(
  byRoot: ReadonlyMap<string, readonly string[]>,
  files: Files,
  wanted: (path: string, comment: Comment) => boolean = () => false,
): AsyncGenerator<Traced> {
  const format = 'Reading history: {value} of {total} files';
  const progress = new SingleBar({
    format,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
  });
  progress.start([...byRoot.values()].flat().length, 0);
  let blobs: BlobReader | undefined;
  try {
    for (const [root, paths] of byRoot) {
      const stored = (await resolveCommit(root, 'HEAD')) ? await lineages(root) : undefined;
      blobs = blobReader(root);
      for (const path of paths) {
        progress.increment();
        const source = files.read(path);
        const comments = findComments(source?.text ?? '');
        if (!source || isGenerated(source.text, comments)) continue;
        const traced = comments.filter((comment) => isDoc(comment) || wanted(path, comment));
        const earlier = versions(blobs, stored?.get(pathFrom(root, path)) ?? [], source.encoding);
        const past = await pastOf(source.text, traced, earlier).catch((error: unknown) =>
          files.fail(path, 'has no history that can be read', error),
        );
        if (past) yield { source, comments, past };
      }
      blobs.close();
    }
  } finally {
    blobs?.close();
    progress.stop();
  }
}

async function* versions(
  blobs: BlobReader,
  stored: readonly Stored[],
  encoding: string,
): AsyncGenerator<Version> {
  for (const { commit, blob } of stored) {
    const { text } = decode(await blobs.read(blob), encoding);
    const excess = excessOf(text);
    if (excess !== undefined) throw new UserError(`in ${commit.id.slice(0, 10)}, ${excess}`);
    yield { commit, text };
  }
}
