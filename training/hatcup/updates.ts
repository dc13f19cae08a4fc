/** A unit that its authors reworded, with the change of code that came with it. */
import type { Pair } from '../../server/change/pairing.ts';
import { parameterChanges } from '../../server/change/parameters.ts';
import type { Unit } from '../../server/doc/model.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { isCallable } from '../../server/java/model.ts';
import type { JavaParser } from '../../server/java/parser.ts';
import { alignUnits } from '../match.ts';
import { changedDocs, type MinedChange } from '../mining/corpus.ts';
import { wrapInClasses } from '../snippets.ts';

export interface Update {
  readonly commit: string;
  readonly pair: Pair;
  readonly unit: Unit;
  readonly reworded: Unit;
}

/** Two versions of one documented method, given as source text. */
export function snippetPair(parser: JavaParser, old: string, current: string): Pair | undefined {
  const [before, after] = [old, current].map((snippet) =>
    parser.file(wrapInClasses([snippet])).declarations.find(isCallable),
  );
  return before?.doc && after?.doc ? { before, after, certain: true } : undefined;
}

export function updatesOf(parser: JavaParser, { commit, before, after }: MinedChange): Update[] {
  const pair = snippetPair(parser, before, after);
  if (!pair?.before.doc || !pair.after.doc) return [];
  const [olds, news] = [parseDoc(pair.before.doc).units, parseDoc(pair.after.doc).units];
  // Aligned afresh, so that a corpus outlives changes to how comments are split.
  return alignUnits(olds, news, parameterChanges(pair).renamed).flatMap((fate, index) => {
    const [unit, reworded] = [olds[index], fate.fate === 'reworded' ? news[fate.now] : undefined];
    const wanted = unit && reworded && unit.kind !== 'tag' && unit.kind !== 'sample';
    return wanted ? [{ commit, pair, unit, reworded }] : [];
  });
}

export async function* minedUpdates(parser: JavaParser, file: string): AsyncGenerator<Update> {
  for await (const change of changedDocs(file)) yield* updatesOf(parser, change);
}
