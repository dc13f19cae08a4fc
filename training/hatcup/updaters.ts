/** The ways to update a comment that are compared. Each gives its answers as words, best first. */
import { subTokens } from '../../server/doc/edit-sequence.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { renderEdits } from '../../server/doc/render.ts';
import { beamSearch } from '../../server/hatcup/beam.ts';
import { wordsOf } from '../../server/hatcup/decoding.ts';
import { END } from '../../server/hatcup/encoding.ts';
import type { Grammar } from '../../server/hatcup/grammar.ts';
import { graphOf, inputsOf } from '../../server/hatcup/inputs.ts';
import type { HatCupNetwork } from '../../server/inference/hatcup-network.ts';
import { identifiersOf } from '../../server/java/code.ts';
import type { JavaParser } from '../../server/java/parser.ts';
import { DEFAULTS, withOverrides } from '../../server/settings.ts';
import { fixAll } from '../../server/stale/fix-all.ts';
import { modelRewrites, type Engine } from '../../server/stale/model-rewrites.ts';
import { applyEdits } from '../../server/text/edit.ts';
import { partsOf } from '../../server/text/words.ts';
import { matchWords } from '../match.ts';
import { wrapInClasses } from '../snippets.ts';
import { unitsOf, type Case } from './cases.ts';

export interface Answer {
  readonly words: readonly string[];
  readonly probability?: number;
}

export type Updater = (stale: Case) => Answer[] | Promise<Answer[]>;

export const unchanged: Updater = ({ units }) => [{ words: units.flatMap(matchWords) }];

const NO_THRESHOLD = withOverrides(DEFAULTS, { thresholds: { 'stale/text': 0 } });

/** What `candor fix --suggestions` writes or, where that is nothing, its best weaker guess. */
export function fromDiff(parser: JavaParser): Updater {
  return ({ before, stale }) => {
    const history = [parser.file(wrapInClasses([before]))];
    const fix = (settings = DEFAULTS) =>
      fixAll(parser, history, wrapInClasses([stale]), settings, true);
    const confident = fix();
    const { text } = confident.applied > 0 ? confident : fix(NO_THRESHOLD);
    return [{ words: unitsOf(text.slice(text.indexOf('/**'))).flatMap(matchWords) }];
  };
}

/** Each rewrite is written into the comment as an editor would get it, and read back. */
export function hatCup(engine: Engine): Updater {
  return async ({ pair, units }) => {
    const answers = [];
    for (const unit of units) {
      const comment = [pair?.after.doc, pair?.before.doc].find(
        (each) => each && parseDoc(each).units.includes(unit),
      );
      if (!pair || !comment) continue;
      for (const { edits, probability } of await modelRewrites(engine, unit, pair)) {
        const rendered = renderEdits(parseDoc(comment), unit, edits, identifiersOf(pair.after));
        if (!rendered) continue;
        const [start, end] = [units[0]?.start ?? 0, units.at(-1)?.end ?? 0];
        const text = applyEdits(
          comment.text.slice(start - comment.start, end - comment.start),
          rendered,
          start,
        );
        answers.push({ words: unitsOf(`/** ${text} */`).flatMap(matchWords), probability });
      }
    }
    return answers.sort((a, b) => b.probability - a.probability);
  };
}

const ANY_WORDS: Grammar = { allowed: [END], open: true, owed: 0, after: () => ANY_WORDS };

/** For the ablation whose decoder writes a whole unit. The product never runs such a model. */
export function wholeComments(parser: JavaParser, network: HatCupNetwork): Updater {
  return async ({ pair, units }) => {
    const answers = [];
    for (const unit of units) {
      if (!pair) continue;
      const decoder = await network.decoder(inputsOf(unit, pair, graphOf(parser, pair)));
      const changed = (tokens: readonly string[]): string | undefined =>
        wordsOf(tokens) === wordsOf(subTokens(unit)) ? undefined : wordsOf(tokens);
      for (const { tokens, probability } of await beamSearch(decoder, ANY_WORDS, changed)) {
        const written = wordsOf(tokens).split(' ').flatMap(partsOf);
        const words = units.flatMap((each) => (each === unit ? written : matchWords(each)));
        answers.push({ words, probability });
      }
    }
    return answers.sort((a, b) => b.probability - a.probability);
  };
}
