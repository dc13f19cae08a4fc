/** Runs git, which Candor only ever asks to read. */
import { execFile } from 'node:child_process';
import { UserError } from '../errors.ts';

/** A question about one name is answered at once, and a walk of the tree or the log is not. */
export const PATIENCE_MS = { question: 10_000, walk: 120_000 };
/** No lock is taken, no hook is started, and a file name is never a pattern. */
export const READ_ONLY = [
  '--no-optional-locks',
  '-c',
  'core.fsmonitor=false',
  '--literal-pathspecs',
];

/** Lifts that last rule, for a command with no file name from a user. */
export const GLOBS = '--no-literal-pathspecs';

/** Git ran, and said no. */
export class GitError extends UserError {
  constructor(
    message: string,
    readonly status: unknown,
  ) {
    super(message);
  }
}

export class NoGit extends UserError {}

export interface GitOptions {
  readonly input?: string;
  readonly timeout?: number;
  /** Told each line of what git complains of, though it goes on. */
  readonly warn?: (problem: string) => void;
}

export function git(
  folder: string,
  args: readonly string[],
  { input = '', timeout = PATIENCE_MS.walk, warn }: GitOptions = {},
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      [...READ_ONLY, '-C', folder, ...args],
      {
        encoding: 'buffer',
        maxBuffer: Infinity,
        timeout,
        killSignal: 'SIGKILL',
        windowsHide: true,
      },
      (error, stdout, stderr) => {
        const said = stderr.toString().trim();
        if (!error) {
          for (const line of said.split('\n').filter(Boolean)) warn?.(`git: ${line}`);
          resolve(stdout);
        } else if (error.code === 'ENOENT') reject(new NoGit('git is not installed'));
        else if (error.killed) reject(silence(timeout));
        else if (typeof error.code !== 'number')
          reject(new UserError(`git failed: ${error.signal ?? error.code}`));
        else reject(new GitError(said || `git ${args[0]} failed`, error.code));
      },
    );
    // A git that exits before it has read its input says why through its status.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

export function silence(timeout: number): UserError {
  return new UserError(`git gave no answer in ${timeout / 1000} seconds`);
}

/** The output's one line, or nothing where git says no. It throws where git is absent or silent. */
export async function ask(
  folder: string,
  args: readonly string[],
  timeout = PATIENCE_MS.question,
): Promise<string | undefined> {
  const output = await git(folder, args, { timeout }).catch((error: unknown) => {
    if (!(error instanceof GitError)) throw error;
  });
  return output?.toString().replace(/\n$/, '');
}

export async function gitList(
  folder: string,
  args: readonly string[],
  options?: GitOptions,
): Promise<string[]> {
  return (await git(folder, args, options)).toString().split('\0').slice(0, -1);
}

/** The Java files that hold one of the strings. */
export function gitGrep(
  root: string,
  where: '--cached' | '--untracked',
  strings: readonly string[],
): Promise<string[]> {
  const args = ['grep', '-lzF', '--no-color', '--no-recurse-submodules', where, '-f', '-'];
  return gitList(root, [GLOBS, ...args, '--', '*.java'], { input: strings.join('\n') }).catch(
    (error: unknown) => {
      if (error instanceof GitError && error.status === 1) return [];
      throw error;
    },
  );
}

export function resolveCommit(folder: string, revision: string): Promise<string | undefined> {
  return ask(folder, ['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{commit}`]);
}
