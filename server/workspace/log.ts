/** What each commit did to Java files, and from that, the versions that a file has had. */
import type { Commit } from '../finding.ts';
import { isJava } from './discovery.ts';
import { gitList, GLOBS } from './git.ts';

export interface LoggedEdit {
  readonly commit: Commit;
  /** `A` for added, `D` for deleted, `M` for modified, `R` for renamed. */
  readonly status: string;
  readonly path: string;
  readonly oldPath: string;
  /** Blob ids. */
  readonly before: string;
  readonly after: string;
}

/** Whatever the user's git is set to show. */
const PLAIN = ['--raw', '-z', '--root', '--no-abbrev', '--no-show-signature', '--encoding=UTF-8'];

/** Newest first. `args` choose the kinds of edit and the commits, and after `--`, the files. */
export async function loggedEdits(folder: string, args: readonly string[]): Promise<LoggedEdit[]> {
  const fields = await gitList(folder, [GLOBS, 'log', ...PLAIN, '--format=%H %as %s', ...args]);
  const edits: LoggedEdit[] = [];
  let commit: Commit = { id: '', date: '', subject: '' };
  for (let at = 0; at < fields.length; at++) {
    const [first = '', ...rest] = fields[at]?.trimStart().split(' ') ?? [];
    if (!first.startsWith(':')) {
      commit = { id: first, date: rest[0] ?? '', subject: rest.slice(1).join(' ') };
      continue;
    }
    const [, before = '', after = '', [status = ''] = ''] = rest;
    const oldPath = fields[++at] ?? '';
    const path = status === 'R' ? (fields[++at] ?? '') : oldPath;
    if (isJava(path)) edits.push({ commit, status, path, oldPath, before, after });
  }
  return edits;
}

/** A file as a commit left it. */
export interface Stored {
  readonly commit: Commit;
  readonly blob: string;
}

/** Of a commit that moves more files than this, git follows only those that kept their name or text. */
const RENAME_LIMIT = 2000;

/**
 * For each Java file at `HEAD`, by its path from the root, its versions through every move, newest
 * first. Only first parents are followed, so that they stand in one line.
 */
export async function lineages(root: string): Promise<Map<string, Stored[]>> {
  const args = ['--first-parent', '-m', '-M', `-l${RENAME_LIMIT}`, '--diff-filter=AMR', 'HEAD'];
  const atHead = new Map<string, Stored[]>();
  /** By the path that each had at the point that the walk has reached. */
  const followed = new Map<string, Stored[]>();
  for (const { commit, status, path, oldPath, after } of await loggedEdits(root, [
    ...args,
    '--',
    '*.java',
  ])) {
    const versions = followed.get(path) ?? [];
    if (!atHead.has(path) && !followed.has(path)) atHead.set(path, versions);
    if (versions.at(-1)?.blob === after) versions.pop();
    versions.push({ commit, blob: after });
    followed.delete(path);
    if (status !== 'A') followed.set(oldPath, versions);
  }
  return atHead;
}
