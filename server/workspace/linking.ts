/** Finds the other files that a change may have made stale. */
import { basename } from 'node:path';
import { mayLinkTo, tellTales, typesConcerned } from '../change/departures.ts';
import { pairingOf, type Pairing } from '../change/pairing.ts';
import type { JavaParser } from '../java/parser.ts';
import type { Reader, Source } from './source.ts';
import type { Tree } from './tree.ts';

export interface Reach {
  /** The files that may link to what the change took away. */
  readonly linking: readonly Source[];
  /** The files that are named after one of its types, by path, each paired with itself. */
  readonly namesakes: ReadonlyMap<string, Pairing>;
}

export const NO_REACH: Reach = { linking: [], namesakes: new Map() };

/** `changes` are by path. */
export async function reachOf(
  parser: JavaParser,
  tree: Tree,
  changes: ReadonlyMap<string, Pairing>,
  reader: Reader,
): Promise<Reach> {
  const pairings = [...changes.values()];
  const signs = tellTales(pairings);
  if (signs.length === 0) return NO_REACH;
  async function read(paths: readonly string[], test: (text: string) => boolean) {
    const present = paths.filter((path) => tree.has(path));
    const stored = await tree.stored(present);
    return present.flatMap((path) => {
      const source = reader.peek(path, stored.get(path));
      return source && test(source.text) ? [source] : [];
    });
  }

  const [mentioning, all] = await Promise.all([tree.containing(signs), tree.list()]);
  const linking = await read(mentioning, mayLinkTo(pairings));
  if (linking.length === 0) return NO_REACH;
  const names = typesConcerned(pairings);
  const named = all.filter((path) => names.has(basename(path, '.java')) && !changes.has(path));
  const namesakes = (await read(named, () => true)).map(({ path, text }) => {
    const file = parser.file(text);
    return [path, pairingOf(file, file)] as const;
  });
  return { linking, namesakes: new Map(namesakes) };
}
