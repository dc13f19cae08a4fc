/** The git commands that Candor runs. All of them only read. */
import { execFile } from 'node:child_process';
import { UserError } from '../errors.ts';

const TIMEOUT_MS = 120_000;
/** No lock is taken, no hook is started, and a file name is never a pattern. */
const READ_ONLY = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '--literal-pathspecs'];

export function git(folder: string, args: readonly string[], input = ''): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      [...READ_ONLY, '-C', folder, ...args],
      { encoding: 'buffer', maxBuffer: Infinity, timeout: TIMEOUT_MS, windowsHide: true },
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        const missing = error.code === 'ENOENT' ? 'git is not installed' : undefined;
        reject(new UserError(missing ?? (stderr.toString().trim() || `git ${args[0]} failed`)));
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

export async function gitList(folder: string, args: readonly string[]): Promise<string[]> {
  return (await git(folder, args)).toString().split('\0').slice(0, -1);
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
    const headerEnd = output.indexOf('\n', position);
    const [id = '', , size] = output.toString('latin1', position, headerEnd).split(' ');
    position = headerEnd + 1;
    if (size === undefined) continue;
    blobs.set(id, output.subarray(position, position + Number(size)));
    position += Number(size) + 1;
  }
  return blobs;
}
