/** The Java files under the paths that a user names. */
import { lstatSync, realpathSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { UserError } from '../errors.ts';
import { gitList } from './git.ts';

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

/** Not a link, which may lead out of the project, and not a tracked file that has been deleted. */
export function isPlainFile(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** What git does not ignore. Outside git, or in a folder that is ignored as a whole, everything. */
export async function javaFiles({ path, isFolder }: Target): Promise<string[]> {
  if (!isFolder) return [path];
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  let names = await gitList(path, args).catch(() => []);
  if (names.length === 0) {
    const { glob } = await import('tinyglobby');
    names = await glob('**/*.java', { cwd: path, followSymbolicLinks: false });
  }
  return names
    .filter(isJava)
    .map((name) => resolve(path, name))
    .filter(isPlainFile);
}
