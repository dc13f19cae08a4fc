/** Which of a comment's words make the model take it for debt. */
import type { AttributionMethod, Attributions } from '../../protocol-ext/index.ts';
import { prose, type Doc } from '../doc/model.ts';
import { parseDoc } from '../doc/parse.ts';
import type { Comment } from '../java/lexer.ts';
import type { Models } from '../models.ts';
import { rangeOf, type Lines } from '../text/positions.ts';
import type { Span } from '../text/span.ts';
import { isWord } from '../text/words.ts';
import { passagesOf, sentenceOf, type Passage } from './passages.ts';

export interface Scored extends Span {
  readonly text: string;
  readonly score: number;
}

export interface Explanation extends Span {
  /** That of the comment's worst sentence. */
  readonly probability: number;
  readonly method: AttributionMethod;
  readonly tokens: readonly Scored[];
  /** Of the worst sentence, strongest first. */
  readonly phrases: readonly Scored[];
}

export async function scoredWords(
  passage: Passage,
  models: Models,
  method: AttributionMethod,
): Promise<Scored[]> {
  const scores = await models.debtAttributions(sentenceOf(passage), method);
  return passage.tokens.map(({ start, end, text }, at) => ({
    start,
    end,
    text,
    score: scores[at] ?? 0,
  }));
}

/** A word tells if it has this share of the strongest word's score. */
const TELLING = 0.35;
const MAX_PHRASES = 3;
/** The widest window of the network. */
const MAX_PHRASE_WORDS = 5;

export function phrasesOf(doc: Doc, words: readonly Scored[]): Scored[] {
  const least = TELLING * Math.max(...words.map(({ score }) => score));
  const runs: Scored[][] = [];
  words.forEach((word, at) => {
    if (word.score <= 0 || word.score < least) return;
    const run = runs.at(-1);
    if (run && run.at(-1) === words[at - 1] && run.length < MAX_PHRASE_WORDS) run.push(word);
    else if (isWord(word.text) || word.text === '?') runs.push([word]);
  });
  return runs
    .map((run) => {
      const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
      const score = run.reduce((total, word) => total + word.score, 0);
      return { ...span, text: prose(doc, span), score };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_PHRASES);
}

/** Each sentence is attributed by itself, as it is scored. Nothing, if the comment has no prose. */
export async function explainComment(
  comment: Comment,
  models: Models,
  method: AttributionMethod,
  checkCancelled: () => void = () => undefined,
): Promise<Explanation | undefined> {
  const passages = passagesOf(comment);
  if (passages.length === 0) return undefined;
  const probabilities = await models.debtProbabilities(passages.map(sentenceOf));
  const probability = probabilities.reduce((a, b) => Math.max(a, b));
  const sentences = [];
  for (const passage of passages) {
    checkCancelled();
    sentences.push(await scoredWords(passage, models, method));
  }
  const phrases = phrasesOf(parseDoc(comment), sentences[probabilities.indexOf(probability)] ?? []);
  const { start, end } = comment;
  return { start, end, probability, method, tokens: sentences.flat(), phrases };
}

export function asAttributions(lines: Lines, explanation: Explanation): Attributions {
  const placed = (some: readonly Scored[]) =>
    some.map((each) => ({ text: each.text, range: rangeOf(lines, each), score: each.score }));
  return {
    range: rangeOf(lines, explanation),
    kind: 'debt',
    probability: explanation.probability,
    method: explanation.method,
    tokens: placed(explanation.tokens),
    phrases: placed(explanation.phrases),
  };
}
