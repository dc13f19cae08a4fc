/** Finds another file of the project by the path that its package gives it. */
import { dirname, resolve } from 'node:path';
import type { SourceFinder } from '../java/exceptions.ts';
import { gitList, GLOBS, PATIENCE_MS } from './git.ts';
import { peekSource } from './source.ts';

const LIST = [GLOBS, 'ls-files', '-zco', '--exclude-standard', '--'];

/** Looks in the repository of the file at `path`, once for each name. Outside git, it finds none. */
export function sourceFinder(path: string, encodingOf: (path: string) => string): SourceFinder {
  const folder = dirname(path);
  const places = new Map<string, Promise<string[]>>();
  const search = (ending: string): Promise<string[]> =>
    gitList(folder, [...LIST, `:(top,glob)**/${ending}`], { timeout: PATIENCE_MS.question }).catch(
      () => [],
    );
  return async (ending) => {
    if (!places.has(ending)) places.set(ending, search(ending));
    const [found] = (await places.get(ending)) ?? [];
    const other = found && resolve(folder, found);
    return other ? peekSource(other, encodingOf(other))?.text : undefined;
  };
}
