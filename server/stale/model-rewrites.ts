/** HatCUP's rewrites of a unit, and those of them that are worth offering. */
import { codeChanged } from '../change/code-diff.ts';
import type { Pair } from '../change/pairing.ts';
import { resolveActions, subTokens } from '../doc/edit-sequence.ts';
import type { Unit } from '../doc/model.ts';
import type { TokenEdit } from '../doc/token-edit.ts';
import type { Fix } from '../finding.ts';
import { graphOf, inputsOf } from '../hatcup/inputs.ts';
import { usesName } from '../java/code.ts';
import { isCallable, type JavaFile } from '../java/model.ts';
import type { JavaParser } from '../java/parser.ts';
import type { Models } from '../models.ts';
import { applyEdits } from '../text/edit.ts';
import { touches, type Span } from '../text/span.ts';
import { isCompound } from '../text/words.ts';
import { subjectsOf, type History } from './baselines.ts';
import { isDocumented, type Documented } from './report.ts';
import { withArticles } from './rewrites.ts';
import { suggestion } from './rules/text.ts';

export interface Engine {
  readonly parser: JavaParser;
  readonly models: Pick<Models, 'proposeEdits'>;
}

export interface ModelRewrite {
  readonly edits: readonly TokenEdit[];
  readonly probability: number;
}

/** Likeliest first, given that the unit is stale: the model does not say whether it is. */
export async function modelRewrites(
  { parser, models }: Engine,
  unit: Unit,
  pair: Pair,
): Promise<ModelRewrite[]> {
  const inputs = inputsOf(unit, pair, graphOf(parser, pair));
  const proposals = await models.proposeEdits(inputs, subTokens(unit));
  return proposals.flatMap(({ actions, probability }) => {
    const edits = resolveActions(unit, actions);
    return edits ? [{ edits: withArticles(unit, edits), probability }] : [];
  });
}

/** `docs/quality.md` has how often a rewrite this likely is the authors' own. */
export const LEAST_PROBABILITY = 0.1;
const MAX_OFFERED = 3;

/**
 * Suggestions for the first unit at a place, if its method has changed since it was written. Those
 * that would do the same as one of the `offered` fixes are left out.
 */
export async function modelSuggestions(
  engine: Engine,
  history: History,
  file: JavaFile,
  place: Span,
  offered: readonly Fix[],
): Promise<Fix[]> {
  const subject = subjectsOf(history, file, (comment) => touches(comment, place)).find(
    isDocumented,
  );
  if (!subject || !isCallable(subject.owner)) return [];
  const { comment, units } = subject.doc;
  const unit = units.find((each) => touches(each, place));
  if (!unit || unit.kind === 'sample' || unit.kind === 'tag') return [];
  const pair = subject.baselines.find((baseline) => baseline.units.includes(unit))?.pair;
  if (!pair || !codeChanged(pair)) return [];

  const outcome = ({ edits }: Fix): string => {
    const inUnit = edits.filter((edit) => touches(edit, unit));
    return applyEdits(comment.text, inUnit, comment.start);
  };
  const seen = new Set(offered.map(outcome));
  return (await modelRewrites(engine, unit, pair))
    .filter(({ probability }) => probability >= LEAST_PROBABILITY)
    .flatMap(({ edits }) => suggestion(subject, unit, edits) ?? [])
    .filter((fix) => !seen.has(outcome(fix)) && !inventsName(subject, outcome(fix)))
    .slice(0, MAX_OFFERED);
}

function inventsName({ doc, file }: Documented, rewritten: string): boolean {
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}_$]+/gu) ?? [];
  const known = new Set(wordsOf(doc.comment.text));
  const inCode = (word: string): boolean =>
    usesName(file, word) || usesName(file, word.replace(/e?s$/, ''));
  return wordsOf(rewritten).some((word) => isCompound(word) && !known.has(word) && !inCode(word));
}
