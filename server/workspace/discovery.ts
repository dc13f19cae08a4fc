/** The Java files under the paths that a user names. */
import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { GitError, gitList, NoGit } from './git.ts';

export interface Target {
  /** Absolute, with links followed, as git reports paths. */
  readonly path: string;
  readonly isFolder: boolean;
}

export function targetOf(path: string): Target {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`${path}: no such file or folder`);
  if (!stats.isDirectory() && !(stats.isFile() && isJava(path))) {
    throw new UserError(`${path} is not a .java file or a folder`);
  }
  return { path: realpathSync.native(path), isFolder: stats.isDirectory() };
}

export function isUnder({ path: outer }: Pick<Target, 'path'>, path: string): boolean {
  return path === outer || path.startsWith(outer.endsWith(sep) ? outer : outer + sep);
}

/** With forward slashes on every system. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

export function isJava(path: string): boolean {
  return path.endsWith('.java');
}

/**
 * Not a link, which may lead out of the project, and not a tracked file that has been deleted. One
 * that cannot be looked at, or whose name is not UTF-8, counts, so that reading it tells the user.
 */
export function isPlainFile(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? path.includes('\uFFFD');
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES';
  }
}

/**
 * What git does not ignore. Outside git, or in a folder that is ignored as a whole, everything.
 * `warn` is told of each folder that cannot be read.
 */
export async function javaFiles(
  { path, isFolder }: Target,
  warn: (problem: string) => void,
): Promise<string[]> {
  if (!isFolder) return [path];
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const names = await gitList(path, args, { warn }).catch((error: unknown) => {
    if (error instanceof GitError || error instanceof NoGit) return [];
    throw error;
  });
  if (names.length === 0) return walk(path, warn);
  return names
    .filter(isJava)
    .map((name) => resolve(path, name))
    .filter(isPlainFile);
}

/** Not by a library of globs, since those pass over an unreadable folder without a word. */
function walk(folder: string, warn: (problem: string) => void): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = resolve(folder, entry.name);
      if (entry.name.startsWith('.')) return [];
      return entry.isDirectory() ? walk(path, warn) : entry.isFile() && isJava(path) ? path : [];
    });
  } catch (error) {
    warn(`${pathFrom('.', folder) || '.'} was skipped: ${messageOf(error)}`);
    return [];
  }
}
