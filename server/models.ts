/** What the analysis asks of the networks. Arguments and results are plain data, to cross threads. */
import type { AttributionMethod } from '../protocol-ext/index.ts';

export interface Models {
  /** For each sentence, given as the model's words with a space between them. */
  debtProbabilities(sentences: readonly string[]): Promise<number[]>;
  /** A score for each word of the sentence. */
  debtAttributions(sentence: string, method: AttributionMethod): Promise<number[]>;
}
