/** The files that a command works on, each with what it is to be compared with. */
import { pairingOf, type Pairing } from '../change/pairing.ts';
import type { Comment } from '../java/lexer.ts';
import type { JavaParser } from '../java/parser.ts';
import type { Revision } from '../stale/analyse.ts';
import { changeSets, type Change, type ChangeSet, type Comparison } from '../workspace/changes.ts';
import { isUnder, javaFiles, targetOf } from '../workspace/discovery.ts';
import { reachOf } from '../workspace/linking.ts';
import { sourceFinder } from '../workspace/project.ts';
import { parserOnce, warmUp } from './engine.ts';
import type { Files } from './files.ts';
import { complain, shownPath } from './terminal.ts';

export interface Selected extends Change {
  /** Where the texts have been parsed already. */
  readonly parsed?: Pick<Revision, 'history' | 'file' | 'others'>;
}

export function revisionOf(
  parser: JavaParser,
  { source: { path, text }, parsed }: Selected,
  files: Files,
  comments?: readonly Comment[],
): Revision {
  const versions = parsed ?? { history: [], file: parser.file(text, comments) };
  if (versions.file.damaged) {
    complain(`${shownPath(path)} does not parse in full, so some of its comments may be unchecked`);
  }
  return {
    ...versions,
    settings: files.settingsOf(path),
    accepted: files.acceptedIn(path),
    findSource: sourceFinder(path, (other) => files.encodingOf(other)),
  };
}

export async function pathsUnder(paths: readonly string[]): Promise<string[]> {
  const found = new Set<string>();
  for (const target of paths.map(targetOf)) {
    for (const path of await javaFiles(target, complain)) found.add(path);
  }
  return [...found];
}

/** Reads each file when it is its turn. */
export function* wholeFiles(paths: readonly string[], files: Files): Generator<Selected> {
  for (const path of paths) {
    const source = files.read(path);
    if (source) yield { source };
  }
}

/** The files under the paths that changed, or that may link to what any change took away. */
export async function changedFiles(
  paths: readonly string[],
  comparison: Comparison,
  files: Files,
): Promise<Selected[]> {
  const [sets, parser] = await Promise.all([
    changeSets(paths.map(targetOf), comparison, files),
    parserOnce(),
  ]);
  if (sets.some(({ changes }) => changes.length > 0)) warmUp();
  const selected: Selected[] = [];
  for (const set of sets) selected.push(...(await withLinking(parser, set, files)));
  const deletes = sets.some(({ deleted }) => deleted.size > 0);
  if (selected.length === 0 && !deletes && !files.incomplete) complain(nothingChanged(comparison));
  return selected;
}

async function withLinking(
  parser: JavaParser,
  { tree, targets, changes, deleted }: ChangeSet,
  files: Files,
): Promise<Selected[]> {
  const parse = ({ source, before }: Change) => {
    const file = parser.file(source.text);
    const history =
      before === undefined ? [] : [before === source.text ? file : parser.file(before)];
    return { source, before, file, history };
  };
  const parsed = changes.map(parse);
  const nothing = parser.file('');
  const pairings = new Map<string, Pairing>();
  for (const { source, file, history } of parsed) {
    pairings.set(source.path, pairingOf(history[0] ?? nothing, file));
  }
  for (const [path, text] of deleted) {
    pairings.set(path, pairingOf(parser.file(text), nothing));
  }

  const { linking, namesakes } = await reachOf(parser, tree, pairings, files);
  const others = linking.length > 0 ? [...pairings.values(), ...namesakes.values()] : [];
  const isWanted = ({ source: { path } }: Change): boolean =>
    targets.some((target) => isUnder(target, path)) && !files.excludes(path);
  const unchanged = linking
    .filter(({ path }) => !pairings.has(path))
    .map((source) => ({ source, before: source.text }));
  return [...parsed.filter(isWanted), ...unchanged.filter(isWanted).map(parse)].map(
    ({ source, before, file, history }) => ({ source, before, parsed: { file, history, others } }),
  );
}

function nothingChanged({ base, staged }: Comparison): string {
  if (base !== undefined) {
    return `no Java file has changed since the merge base with ${base}. \`candor scan\` reads the tree.`;
  }
  return staged
    ? 'no change to a Java file is staged.'
    : 'no Java file differs from HEAD. Use --base REV for a branch, or `candor scan` for the tree.';
}
