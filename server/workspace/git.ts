/** The git commands that Candor runs. All of them only read. */
import { execFile, spawn } from 'node:child_process';
import { UserError } from '../errors.ts';

const TIMEOUT_MS = 120_000;
/** No lock is taken, no hook is started, and a file name is never a pattern. */
const READ_ONLY = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '--literal-pathspecs'];

/** Lifts that last rule, for a command with no file name from a user. */
export const GLOBS = '--no-literal-pathspecs';

class GitError extends UserError {
  constructor(
    message: string,
    readonly status: unknown,
  ) {
    super(message);
  }
}

export function git(folder: string, args: readonly string[], input = ''): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      [...READ_ONLY, '-C', folder, ...args],
      { encoding: 'buffer', maxBuffer: Infinity, timeout: TIMEOUT_MS, windowsHide: true },
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        const missing = error.code === 'ENOENT' ? 'git is not installed' : undefined;
        const problem = missing ?? (stderr.toString().trim() || `git ${args[0]} failed`);
        reject(new GitError(problem, error.code));
      },
    );
    // A git that exits before it has read its input says why through its status.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

/** The output's one line, or nothing where git is absent or has no answer. */
export async function ask(folder: string, args: readonly string[]): Promise<string | undefined> {
  const output = await git(folder, args).catch(() => undefined);
  return output?.toString().replace(/\n$/, '');
}

export async function gitList(
  folder: string,
  args: readonly string[],
  input = '',
): Promise<string[]> {
  return (await git(folder, args, input)).toString().split('\0').slice(0, -1);
}

/** The Java files that hold one of the strings. */
export function gitGrep(
  root: string,
  where: '--cached' | '--untracked',
  strings: readonly string[],
): Promise<string[]> {
  const args = ['grep', '-lzF', '--no-color', '--no-recurse-submodules', where, '-f', '-'];
  return gitList(root, [GLOBS, ...args, '--', '*.java'], strings.join('\n')).catch(
    (error: unknown) => {
      if (error instanceof GitError && error.status === 1) return [];
      throw error;
    },
  );
}

export function resolveCommit(folder: string, revision: string): Promise<string | undefined> {
  return ask(folder, ['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{commit}`]);
}

/** Reads blobs by object id with one process. A missing one is absent from the result. */
export async function readBlobs(
  folder: string,
  ids: readonly string[],
): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const output = await git(folder, ['cat-file', '--batch'], [...new Set(ids), ''].join('\n'));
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
        const next = await output.next();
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
    close: () => child.stdin.end(),
  };
}
