/** Which of a comment's words make the model take it for debt. */
import type { AttributionMethod } from '../../protocol-ext/index.ts';
import { parseDoc } from '../doc/parse.ts';
import type { Explanation, Scored } from '../explain/explanation.ts';
import { phrasesOf } from '../explain/phrases.ts';
import type { Comment } from '../java/lexer.ts';
import type { Models } from '../models.ts';
import { passagesOf, probabilityOf, sentenceOf, worstOf, type Passage } from './passages.ts';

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

/** Each sentence is attributed by itself, as it is scored. Nothing, if the comment has no prose. */
export async function explainDebt(
  comment: Comment,
  models: Models,
  method: AttributionMethod,
  checkCancelled: () => void = () => undefined,
): Promise<Explanation | undefined> {
  const passages = passagesOf(comment);
  if (passages.length === 0) return undefined;
  const probabilities = await models.debtProbabilities(passages.map(sentenceOf));
  const probability = probabilityOf(comment, probabilities);
  const sentences = [];
  for (const passage of passages) {
    checkCancelled();
    sentences.push(await scoredWords(passage, models, method));
  }
  const phrases = phrasesOf(parseDoc(comment), worstOf(sentences, probabilities) ?? []);
  const { start, end } = comment;
  return {
    start,
    end,
    kind: 'debt',
    probability,
    method,
    words: sentences.flat(),
    code: [],
    phrases,
  };
}
