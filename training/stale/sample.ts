/** Real pairs of files, as they would be had their authors left the doc comments alone. */
import type { Unit } from '../../server/doc/model.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import type { SourceFinder } from '../../server/java/exceptions.ts';
import type { JavaParser } from '../../server/java/parser.ts';
import { DEFAULTS } from '../../server/settings.ts';
import type { Revision } from '../../server/stale/analyse.ts';
import { groupBy, once } from '../../server/text/collections.ts';
import { applyEdits, type TextEdit } from '../../server/text/edit.ts';
import type { Span } from '../../server/text/span.ts';
import { ask, gitList } from '../../server/workspace/git.ts';
import { unitsOf } from '../hatcup/cases.ts';
import { matchWords } from '../match.ts';
import { cachedRows, corpusFile, type MinedChange } from '../mining/corpus.ts';
import { fileEdits, withBlobs } from '../mining/history.ts';
import { minedChanges } from '../mining/mined.ts';
import type { Repository } from '../repositories.ts';

export interface LabelledUnit {
  readonly unit: Unit;
  /** What its authors made of it: no words, if they deleted it. */
  readonly truth: readonly string[];
  readonly positive: boolean;
}

/** A changed declaration. Its span is its old comment's, in the replayed text. */
export interface Labelled extends Span {
  readonly change: MinedChange;
  readonly units: readonly LabelledUnit[];
  readonly positive: boolean;
}

export interface Replayed {
  readonly revision: Revision;
  readonly declarations: readonly Labelled[];
}

const PER_REPOSITORY = 5000;
const EDITS_AT_ONCE = 4000;

function byCommit(a: { commit: string }, b: { commit: string }): number {
  return a.commit < b.commit ? -1 : Number(a.commit > b.commit);
}

/** By commit hash, without duplicates, and never rebalanced. Only as much is mined as that takes. */
export function drawChanges(
  parser: JavaParser,
  { name, folder, commit }: Repository,
  cache: string,
): Promise<MinedChange[]> {
  return cachedRows(corpusFile(cache, name), async function* () {
    const edits = (await fileEdits(folder, [commit])).sort(byCommit);
    const drawn = new Map<string, MinedChange>();
    while (edits.length > 0 && drawn.size < PER_REPOSITORY) {
      const found = [];
      for await (const changes of minedChanges(parser, folder, edits.splice(0, EDITS_AT_ONCE))) {
        found.push(...changes);
      }
      for (const change of found.sort(byCommit)) {
        const key = (change.before + change.after).replace(/\s+/g, '');
        if (drawn.size < PER_REPOSITORY && !drawn.has(key)) drawn.set(key, change);
      }
    }
    yield* drawn.values();
  });
}

export function byFile(changes: readonly MinedChange[]): MinedChange[][] {
  return [...groupBy(changes, ({ commit, path }) => commit + path).values()];
}

export function isPositive({ units = [] }: MinedChange): boolean {
  return units.some(({ fate }) => fate !== 'kept');
}

export async function* replayed(
  parser: JavaParser,
  { folder }: Repository,
  files: readonly (readonly MinedChange[])[],
): AsyncGenerator<Replayed> {
  const edits = files.flatMap((changes) =>
    changes.slice(0, 1).map(({ commit, path, blobs: [before, after] }) => ({
      commit,
      path,
      before,
      after,
      changes,
    })),
  );
  for await (const [{ changes, commit }, before, after] of withBlobs(
    folder,
    edits,
    (text) => text,
  )) {
    const places = changes
      .map((change) => ({ change, start: after.indexOf(change.after) }))
      .sort((a, b) => a.start - b.start)
      .filter(({ start }, at, all) => start >= 0 && start !== all[at - 1]?.start);
    const restorations: TextEdit[] = [];
    let growth = 0;
    const declarations = places.map(({ change, start }) => {
      const [text, { length }] = [docOf(change.before), docOf(change.after)];
      restorations.push({ start, end: start + length, text });
      const declaration = labelled(change, start + growth);
      growth += text.length - length;
      return declaration;
    });
    const file = parser.file(applyEdits(after, restorations));
    const [history, findSource] = [[parser.file(before)], finderIn(folder, commit)];
    yield { revision: { history, file, settings: DEFAULTS, findSource }, declarations };
  }
}

function finderIn(folder: string, commit: string): SourceFinder {
  const paths = once(() => gitList(folder, ['ls-tree', '-rz', '--name-only', commit]));
  return async (ending) => {
    const path = (await paths()).find((each) => `/${each}`.endsWith(`/${ending}`));
    return path && ask(folder, ['cat-file', 'blob', `${commit}:${path}`]);
  };
}

function docOf(snippet: string): string {
  return snippet.slice(0, snippet.indexOf('*/', 3) + 2);
}

function labelled(change: MinedChange, start: number): Labelled {
  const text = docOf(change.before);
  const end = start + text.length;
  const written = change.units ? unitsOf(change.after) : [];
  const units = parseDoc({ style: 'doc', text, start, end }).units.map((unit, at) => {
    const fate = change.units?.[at];
    const now = !fate ? unit : fate.fate === 'deleted' ? undefined : written[fate.now];
    return { unit, truth: now ? matchWords(now) : [], positive: !!fate && fate.fate !== 'kept' };
  });
  return { start, end, change, units, positive: isPositive(change) };
}
