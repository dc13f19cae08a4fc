/** Where `HEAD` is, and how it got there. */
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { once } from '../text/collections.ts';
import { ask, resolveCommit } from './git.ts';

/**
 * Gives the commit that is checked out, or nothing outside git and before the first commit.
 * Starting git takes longer than a save should, so it is asked again only when the reflog, which
 * each move of `HEAD` writes to, has changed or is not a file. A failure is kept in the same
 * way, so that a git which hangs does not hold up every save.
 */
export function watchHead(folder: string): () => Promise<string | undefined> {
  const reflog = once(() => ask(folder, ['rev-parse', '--git-path', 'logs/HEAD']));
  let known: { readonly stamp?: string; readonly commit?: Promise<string | undefined> } = {};
  return async () => {
    const path = await reflog();
    const stats = path && statSync(resolve(folder, path), { throwIfNoEntry: false });
    const stamp = stats ? `${stats.size} ${stats.mtimeMs}` : undefined;
    if (stamp === undefined || stamp !== known.stamp) {
      known = { stamp, commit: resolveCommit(folder, 'HEAD') };
    }
    return known.commit;
  };
}

const MAX_MOVES = 200;

/** Whether `HEAD` has left a commit only by committing, and not by checkout, pull or rebase. */
export async function onlyCommittedSince(folder: string, commit?: string): Promise<boolean> {
  const args = ['log', '-g', '--no-show-signature', `-n${MAX_MOVES}`, '--format=%H %gs', 'HEAD'];
  for (const move of (await ask(folder, [...args, '--']))?.split('\n') ?? []) {
    if (commit !== undefined && move.startsWith(commit)) return true;
    if (/^\w+ commit \(initial\):/.test(move)) return commit === undefined;
    if (!/^\w+ commit(?: \(amend\))?:/.test(move)) return false;
  }
  return false;
}
