/** Every rewrite of a unit that the facts, the diff or HatCUP can think of, and deleting it. */
import { resolveActions, subTokens } from '../../doc/edit-sequence.ts';
import type { Unit } from '../../doc/model.ts';
import type { TokenEdit } from '../../doc/token-edit.ts';
import { inputsOf } from '../../hatcup/inputs.ts';
import type { Pair } from '../../change/pairing.ts';
import type { Features } from '../../models.ts';
import { partsOf } from '../../text/words.ts';
import { orNothing, type Engine } from '../engine.ts';
import { bestRewrite, withArticles } from '../rewrites.ts';
import { factReasons } from './fact-reasons.ts';
import type { Reading } from './reading.ts';
import { Tally } from './tally.ts';

export interface Candidate {
  readonly edits: readonly TokenEdit[];
  /** The unit's tokens after the edits, in lower case and split into sub-tokens. */
  readonly result: readonly string[];
  /** Which sources proposed it, and how sure they were. */
  readonly support: Features;
}

type Proposal = Omit<Candidate, 'result'>;

const MAX_ECHOES = 5;

export async function candidatesOf(engine: Engine, reading: Reading): Promise<Candidate[]> {
  const { unit, pair, evidence } = reading;
  const fromModel = await orNothing(engine, modelRewrites(engine, unit, pair));
  const strongest = evidence.slice(0, MAX_ECHOES);
  const proposals: Proposal[] = [
    ...factReasons(reading).flatMap(({ kind, rewrites }) =>
      rewrites.map((edits, rank) => ({
        edits: withArticles(unit, edits),
        support: { 'by fact': 1 + rank, [`by ${kind}`]: 1 },
      })),
    ),
    ...strongest.flatMap(({ strength, replacement }, rank) => {
      const ways = {
        'by diff': rank === 0 ? evidence : [],
        'by replacement': evidence.filter((other) => other.replacement === replacement),
        'by echo': evidence.slice(rank, rank + 1),
      };
      return Object.entries(ways).flatMap(([way, some]) => {
        const edits = bestRewrite(unit, some);
        return edits ? [{ edits, support: { [way]: strength } }] : [];
      });
    }),
    ...fromModel.map(({ edits, probability }, rank) => ({
      edits,
      support: { 'by model': probability, 'by model rank': 1 / (1 + rank) },
    })),
  ];
  return [...merged(reading, proposals), ...deletion(unit)];
}

/** Likeliest first, given that the unit is stale: HatCUP does not say whether it is. */
export async function modelRewrites(
  { parser, models }: Engine,
  unit: Unit,
  pair: Pair,
): Promise<{ edits: TokenEdit[]; probability: number }[]> {
  const inputs = inputsOf(parser, unit, pair);
  const proposals = await models.proposeEdits(inputs, subTokens(unit));
  return proposals.flatMap(({ actions, probability }) => {
    const edits = resolveActions(unit, actions);
    return edits ? [{ edits: withArticles(unit, edits), probability }] : [];
  });
}

/** A summary, a `@param` and a `@return` have a job that outlasts any change of their words. */
function deletion({ kind, tokens }: Unit): Candidate[] {
  if (kind !== 'sentence' && kind !== 'throws') return [];
  const edits = [{ from: 0, to: tokens.length, words: [] }];
  return [{ edits, result: [], support: { 'by deletion': 1 } }];
}

/** Proposals that leave the same words are one candidate, with the first one's spelling. */
function merged(reading: Reading, proposals: readonly Proposal[]): Candidate[] {
  const wordsOf = (result: readonly string[]): string => result.flatMap(partsOf).join(' ');
  const found = new Map<string, Candidate>();
  for (const proposal of proposals) {
    const edits = proposal.edits.flatMap((edit) => sparingSettled(reading, edit));
    const result = resultOf(reading.unit, edits);
    const same = found.get(wordsOf(result));
    const support = new Tally(same?.support);
    for (const [name, value] of Object.entries(proposal.support)) {
      if (name === 'by model') support.add(name, value);
      else support.most(name, value);
    }
    found.set(wordsOf(result), { edits, result, ...same, support: support.features });
  }
  found.delete(wordsOf(resultOf(reading.unit, [])));
  found.delete('');
  return [...found.values()];
}

function sparingSettled(reading: Reading, edit: TokenEdit): TokenEdit[] {
  const { from, to, words } = edit;
  const { unit, settled } = reading;
  const first = unit.tokens.slice(from, to).findIndex((token) => settled.has(token));
  const beforeName = from === to && unit.tokens[from]?.role === 'name';
  if (first < 0) return beforeName || (from === to && words.length === 0) ? [] : [edit];
  if (first > 0 || words.length === 0) return [];
  return sparingSettled(reading, { from: from + 1, to, words: words.slice(1) });
}

export function resultOf(unit: Unit, edits: readonly TokenEdit[]): string[] {
  const split = (text: string): string[] => (partsOf(text).length > 0 ? partsOf(text) : [text]);
  const words = unit.tokens.map(({ text }) => split(text));
  for (const { from, to, words: written } of edits.toReversed()) {
    words.splice(from, to - from, ...written.map((word) => [word].flat().flatMap(split)));
  }
  return words.flat();
}
