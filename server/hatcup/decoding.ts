/** From a decoder to the edits that it thinks likeliest. */
import { applyActions, JOIN, readSequence, type Action } from '../doc/edit-sequence.ts';
import { isWord } from '../text/words.ts';
import { beamSearch, type Decoder } from './beam.ts';
import { editGrammar } from './grammar.ts';

export interface Proposal {
  readonly actions: readonly Action[];
  readonly probability: number;
}

/** Rewrites that differ only in punctuation are one rewrite. */
export function wordsOf(tokens: readonly string[]): string {
  return tokens.filter(isWord).join(' ');
}

/** `comment` is all of the unit's sub-tokens, of which the model may have read only the first. */
export async function proposeEdits(
  decoder: Decoder,
  comment: readonly string[],
): Promise<Proposal[]> {
  const unchanged = wordsOf(comment);
  const sequences = await beamSearch(decoder, editGrammar(comment), (tokens) => {
    const rewritten = applyActions(comment, readSequence(tokens) ?? []) ?? comment;
    const words = wordsOf(rewritten);
    return words === unchanged || words === '' || hasLooseJoin(rewritten) ? undefined : words;
  });
  return sequences.map(({ tokens, probability }) => ({
    actions: readSequence(tokens) ?? [],
    probability,
  }));
}

/** Only words can be joined into an identifier. */
function hasLooseJoin(tokens: readonly string[]): boolean {
  return tokens.some(
    (token, at) =>
      token === JOIN && !(isWord(tokens[at - 1] ?? '') && isWord(tokens[at + 1] ?? '')),
  );
}
