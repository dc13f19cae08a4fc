/**
 * Which words and which changed code make the detector take a unit for stale. Trees have no
 * gradient, so each is hidden in turn, and scores what the log-odds lose.
 */
import { isOld, type EditedToken } from '../../change/code-sequence.ts';
import type { Token } from '../../doc/model.ts';
import type { Explanation } from '../../explain/explanation.ts';
import { phrasesOf } from '../../explain/phrases.ts';
import { groupBy } from '../../text/collections.ts';
import { spanOf, touches, type Span } from '../../text/span.ts';
import { analyse, type Revision } from '../analyse.ts';
import type { Engine } from '../engine.ts';
import { isCause } from './fact-reasons.ts';
import { featuresOf } from './features.ts';
import { undoing, type Reading } from './reading.ts';

/** Of a large change, only this many distinct tokens are tried, the reason's own first. */
const MAX_CODE_TOKENS = 60;
/** And of a long unit, only this many words. The rest score nothing. */
const MAX_WORDS = 200;

/** Nothing, unless there is a `stale/text` finding at the place. */
export async function explainStale(
  engine: Engine,
  revision: Revision,
  place: Span,
): Promise<Explanation | undefined> {
  const { flagged } = await analyse(engine, revision, place);
  const found = flagged.find(({ reading }) => touches(reading.unit, place));
  if (!found) return undefined;
  const { reading, reason, finding } = found;
  const changed = reading.code
    .filter(({ fate, kind }) => fate !== 'KEEP' && kind !== 'symbol')
    .sort((a, b) => Number(reason.cause(b)) - Number(reason.cause(a)));
  const code = [...groupBy(changed, (token) => `${isOld(token)} ${token.text}`).values()]
    .flatMap((alike) => alike.slice(0, 1))
    .slice(0, MAX_CODE_TOKENS);
  const isReason = (word: Token): number => Number(!!reason.at && touches(word, reason.at));
  const tried = reading.words.toSorted((a, b) => isReason(b) - isReason(a)).slice(0, MAX_WORDS);
  const variants = [
    reading,
    ...tried.map((word) => withoutWord(reading, word)),
    ...code.map((token) => withoutChange(reading, token)),
  ];
  const probabilities = await engine.models.staleProbabilities(variants.map(featuresOf));
  const [whole = 0, ...hidden] = probabilities.map((p) => Math.log((p + 1e-6) / (1 - p + 1e-6)));
  const scores = hidden.map((logOdds) => whole - logOdds);
  const words = reading.words.map((word) => ({
    ...spanOf(word),
    text: word.text,
    score: scores[tried.indexOf(word)] ?? 0,
  }));
  return {
    ...spanOf(reading.unit),
    kind: 'stale',
    probability: finding.confidence,
    method: 'occlusion',
    words,
    code: code.map((token, at) => ({
      text: token.text,
      score: scores[tried.length + at] ?? 0,
      span: isOld(token) ? undefined : spanOf(token),
    })),
    phrases: phrasesOf(reading.subject.doc, words),
  };
}

function withoutWord(reading: Reading, word: Token): Reading {
  const at = reading.unit.tokens.indexOf(word);
  return {
    ...reading,
    words: reading.words.filter((other) => other !== word),
    evidence: reading.evidence.filter(({ edit }) => at < edit.from || edit.to <= at),
  };
}

function withoutChange(reading: Reading, token: EditedToken): Reading {
  const { text, region } = token;
  const { before, after } = reading.pair;
  const name = region === 'name' ? before.name : after.name;
  const type = region === 'result' ? before.type : after.type;
  return {
    ...reading,
    pair: { ...reading.pair, after: { ...after, name, type } },
    code: undoing(reading.code, (other) => other.text === text && isOld(other) === isOld(token)),
    evidence: reading.evidence.filter(
      ({ replacement: { from, to } }) => ![from, to].includes(text),
    ),
    facts: reading.facts.filter((fact) => !isCause(fact, token)),
  };
}
