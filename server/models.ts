/** What the analysis asks of the networks. Arguments and results are plain data, to cross threads. */
import type { AttributionMethod } from '../protocol-ext/index.ts';
import type { DebtKind } from './finding.ts';
import type { Proposal } from './hatcup/decoding.ts';
import type { Inputs } from './hatcup/inputs.ts';

/** Named numbers. One that is absent is 0, and one that a model does not know is ignored. */
export type Features = Readonly<Record<string, number>>;

export interface Models {
  /** For each sentence, given as the model's words with a space between them. */
  debtProbabilities(sentences: readonly string[]): Promise<number[]>;
  /** For each comment, given in the same way, its kind of debt where that is sure. */
  debtKinds(comments: readonly string[]): Promise<(DebtKind | undefined)[]>;
  /** A score for each word of the sentence. */
  debtAttributions(sentence: string, method: AttributionMethod): Promise<number[]>;
  /** HatCUP's likeliest edits of a unit, whose sub-tokens are `comment`. */
  proposeEdits(inputs: Inputs, comment: readonly string[]): Promise<Proposal[]>;
  /** For each unit, the chance that its authors would change it along with the code. */
  staleProbabilities(units: readonly Features[]): Promise<number[]>;
  /** For each rewrite of a stale unit, the chance that its authors would write just that. */
  rewriteProbabilities(rewrites: readonly Features[]): Promise<number[]>;
}
