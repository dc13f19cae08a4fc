/** The mined corpus: a gzipped JSON Lines file for each repository. */
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createGunzip } from 'node:zlib';
import type { MethodChange } from './changes.ts';

export interface MinedChange extends MethodChange {
  readonly commit: string;
  readonly path: string;
  /** The ids of the file's blobs before and after. */
  readonly blobs: readonly [string, string];
}

export function corpusFile(corpus: string, repository: string): string {
  return join(corpus, `${repository.replace('/', '+')}.jsonl.gz`);
}

export function gzippedLines(file: string): AsyncIterable<string> {
  return createInterface({ input: createReadStream(file).pipe(createGunzip()) });
}

/** The changes whose doc comment changed too. The rest, nine in ten, are not even decoded. */
export async function* changedDocs(file: string): AsyncGenerator<MinedChange> {
  for await (const line of gzippedLines(file)) {
    if (line.endsWith(']}')) yield JSON.parse(line) as MinedChange;
  }
}
