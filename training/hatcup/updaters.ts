/** The ways to update a comment that are compared. Each gives its answers as words, best first. */
import { subTokens } from '../../server/doc/edit-sequence.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { renderEdits } from '../../server/doc/render.ts';
import { beamSearch } from '../../server/hatcup/beam.ts';
import { wordsOf } from '../../server/hatcup/decoding.ts';
import { END } from '../../server/hatcup/encoding.ts';
import type { Grammar } from '../../server/hatcup/grammar.ts';
import { inputsOf } from '../../server/hatcup/inputs.ts';
import type { HatCupNetwork } from '../../server/inference/hatcup-network.ts';
import { identifiersOf } from '../../server/java/code.ts';
import type { JavaParser } from '../../server/java/parser.ts';
import { analyse, readingsAt } from '../../server/stale/analyse.ts';
import { contains } from '../../server/text/span.ts';
import type { Features, Models } from '../../server/models.ts';
import type { Engine } from '../../server/stale/engine.ts';
import { fixAll } from '../../server/stale/fix-all.ts';
import { modelRewrites } from '../../server/stale/text/candidates.ts';
import { rankedFixes } from '../../server/stale/text/ranking.ts';
import { DEFAULTS, withOverrides } from '../../server/settings.ts';
import { applyEdits } from '../../server/text/edit.ts';
import { partsOf } from '../../server/text/words.ts';
import { matchWords, same } from '../match.ts';
import { wrapInClasses } from '../snippets.ts';
import { NO_THRESHOLD } from '../stale/replay.ts';
import { unitsOf, type Case } from './cases.ts';

export interface Answer {
  readonly words: readonly string[];
  readonly probability?: number;
}

export type Updater = (stale: Case) => Answer[] | Promise<Answer[]>;

export const unchanged: Updater = ({ units }) => [{ words: units.flatMap(matchWords) }];

/** A tag for another parameter is no part of this unit's update. */
const EXACT_RULES = withOverrides(DEFAULTS, {
  rules: {
    'stale/text': 'off',
    'missing/param': 'off',
    'missing/return': 'off',
    'missing/throws': 'off',
  },
});

/** For a unit that the detector's first stage passes over. */
const UNSUSPECTED = 0.01;

/**
 * The exact rules' fixes, and on top of them each ranked rewrite, however unlikely. That those
 * fixes were all it took is an answer too, as likely as the detector finds it.
 */
export function ranked(engine: Engine): Updater {
  return async ({ before, stale }) => {
    const parse = (snippet: string) => engine.parser.file(wrapInClasses([snippet]));
    const wordsIn = (text: string) => unitsOf(text.slice(text.indexOf('/**'))).flatMap(matchWords);
    const exact = { history: [parse(before)], file: parse(stale), settings: EXACT_RULES };
    const { text } = await fixAll(engine, exact, { suggestions: true });
    const [old, fixed] = [wordsIn(exact.file.text), wordsIn(text)];
    const isMended = fixed.length > 0 && !same(old, fixed);
    const file = isMended ? engine.parser.file(text) : exact.file;
    const revision = { ...exact, file, settings: NO_THRESHOLD };
    const findings = (await analyse(engine, revision)).flagged.map(({ finding }) => finding);
    const most = Math.max(0, ...findings.map(({ confidence }) => confidence));
    const answers = isMended ? [{ words: fixed, probability: 1 - most }] : [];
    for (const reading of readingsAt(engine.parser, revision, { start: 0, end: Infinity })) {
      const stale = findings.find((f) => contains(reading.unit, f))?.confidence ?? UNSUSPECTED;
      for (const { fix, probability } of await rankedFixes(engine, reading)) {
        const words = wordsIn(applyEdits(file.text, fix.edits));
        if (probability > 0) answers.push({ words, probability: stale * probability });
      }
    }
    return answers.sort((a, b) => b.probability - a.probability);
  };
}

/** The same with no model: the strength of an echo stands in for the detector and the ranker. */
export function fromDiff(engine: Engine): Updater {
  const column = (name: string) => (rows: readonly Features[]) =>
    Promise.resolve(rows.map((row) => row[name] ?? 0));
  const models: Models = {
    ...engine.models,
    proposeEdits: () => Promise.resolve([]),
    staleProbabilities: column('reason echo weight'),
    rewriteProbabilities: async (rows) => (await column('by diff')(rows)).map(Math.ceil),
  };
  return ranked({ ...engine, models });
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
      const decoder = await network.decoder(inputsOf(parser, unit, pair));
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
