/** Files as git has stored them, by object id. */
import { spawn } from 'node:child_process';
import { UserError } from '../errors.ts';
import { git, PATIENCE_MS, READ_ONLY, silence } from './git.ts';

/** Reads blobs by object id with one process. A missing one is absent from the result. */
export async function readBlobs(
  folder: string,
  ids: readonly string[],
): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const output = await git(folder, ['cat-file', '--batch'], {
    input: [...new Set(ids), ''].join('\n'),
  });
  for (let position = 0; position < output.length;) {
    const { id, start, end } = batchEntry(output, position);
    if (end > start) blobs.set(id, output.subarray(start, end - 1));
    position = end;
  }
  return blobs;
}

/** Where the content of an answer of `cat-file --batch` lies, with its closing line feed. */
function batchEntry(output: Buffer, position: number): { id: string; start: number; end: number } {
  const start = output.indexOf('\n', position) + 1;
  const [id = '', , size] = output.toString('latin1', position, start - 1).split(' ');
  return { id, start, end: size === undefined ? start : start + Number(size) + 1 };
}

export interface BlobReader {
  read(id: string): Promise<Buffer>;
  close(): void;
}

/** Reads one blob at a time from one process, for a walk that does not know how far it will go. */
export function blobReader(folder: string): BlobReader {
  const child = spawn('git', [...READ_ONLY, '-C', folder, 'cat-file', '--batch'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  });
  // A git that has died shows as the end of its output.
  for (const part of [child, child.stdin]) part.on('error', () => undefined);
  const output: AsyncIterator<Buffer> = child.stdout[Symbol.asyncIterator]();
  return {
    async read(id) {
      child.stdin.write(`${id}\n`);
      const chunks: Buffer[] = [];
      let [size, start, end] = [0, 0, Infinity];
      while (size < end) {
        const timer = setTimeout(
          () => child.stdout.destroy(silence(PATIENCE_MS.walk)),
          PATIENCE_MS.walk,
        );
        const next = await output.next().finally(() => clearTimeout(timer));
        if (next.done) throw new UserError('git cat-file failed');
        chunks.push(next.value);
        size += next.value.length;
        if (start === 0 && next.value.includes('\n')) {
          ({ start, end } = batchEntry(Buffer.concat(chunks), 0));
        }
      }
      if (end === start) throw new UserError(`git lacks the object ${id}`);
      return Buffer.concat(chunks).subarray(start, end - 1);
    },
    close: () => child.kill('SIGKILL'),
  };
}
