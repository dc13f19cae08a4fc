/** The mined corpus: a gzipped JSON Lines file for each repository. */
import { createReadStream, createWriteStream, existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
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

/** The file is whole or absent, however the run ends. */
export async function writeRows(file: string, rows: AsyncIterable<unknown>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    for await (const row of rows) yield `${JSON.stringify(row)}\n`;
  }
  mkdirSync(dirname(file), { recursive: true });
  await pipeline(lines, createGzip({ level: 1 }), createWriteStream(`${file}.partial`));
  renameSync(`${file}.partial`, file);
}

export async function cachedRows<Row>(
  file: string,
  make: () => AsyncIterable<Row>,
): Promise<Row[]> {
  if (!existsSync(file)) await writeRows(file, make());
  const rows: Row[] = [];
  for await (const line of gzippedLines(file)) rows.push(JSON.parse(line) as Row);
  return rows;
}

/** The changes whose doc comment changed too. The rest, nine in ten, are not even decoded. */
export async function* changedDocs(file: string): AsyncGenerator<MinedChange> {
  for await (const line of gzippedLines(file)) {
    if (line.endsWith(']}')) yield JSON.parse(line) as MinedChange;
  }
}
