/**
 * Replaces a file at one stroke. The usual libraries for this make one call of `write` and trust it,
 * so on a disk that is nearly full they put half a file in the place of a whole one.
 */
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../errors.ts';

/** Follows a symbolic link, and keeps the mode and the owner. `lastCheck` throws to call it off. */
export function replaceFile(path: string, content: Buffer | string, lastCheck?: () => void): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old && old.nlink > 1) throw new UserError('it has other hard links, which would be cut');
  const target = old ? fs.realpathSync.native(path) : path;
  const temporary = join(dirname(target), `.candor-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, content, { flag: 'wx', mode: old?.mode, flush: true });
    if (old) {
      keepOwner(temporary, old);
      fs.chmodSync(temporary, old.mode);
    }
    lastCheck?.();
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

function keepOwner(path: string, { uid, gid }: fs.Stats): void {
  try {
    fs.chownSync(path, uid, gid);
  } catch {
    // Only root may give a file away. An editor's save takes it over in the same way.
  }
}
