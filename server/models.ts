/** What the analysis asks of the networks. Arguments and results are plain data, to cross threads. */
import type { AttributionMethod } from '../protocol-ext/index.ts';
import type { Proposal } from './hatcup/decoding.ts';
import type { Inputs } from './hatcup/inputs.ts';

export interface Models {
  /** For each sentence, given as the model's words with a space between them. */
  debtProbabilities(sentences: readonly string[]): Promise<number[]>;
  /** A score for each word of the sentence. */
  debtAttributions(sentence: string, method: AttributionMethod): Promise<number[]>;
  /** HatCUP's likeliest edits of a unit, whose sub-tokens are `comment`. */
  proposeEdits(inputs: Inputs, comment: readonly string[]): Promise<Proposal[]>;
}
