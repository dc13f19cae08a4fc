/** Beam search over the decoder's steps (section 3.6), within a grammar. */
import { START } from '../doc/edit-sequence.ts';
import { END, UNKNOWN, type Encoding } from './encoding.ts';
import { isWordToken, type Grammar } from './grammar.ts';

export interface Decoder extends Pick<Encoding, 'keyOf' | 'tokenOf'> {
  /**
   * Moves all hypotheses on at once. Each continues its `parent` of the step before with the token
   * `key`, and gets the probability of each next token, by key.
   */
  step(moves: readonly { readonly parent: number; readonly key: number }[]): Promise<Choices[]>;
}

export interface Choices {
  probability(key: number): number;
  /** The likeliest keys, of those that pass the test. */
  best(count: number, test: (key: number) => boolean): number[];
}

export interface Sequence {
  /** Without the end token. */
  readonly tokens: readonly string[];
  readonly probability: number;
}

interface Hypothesis extends Sequence {
  readonly parent: number;
  readonly key: number;
  readonly grammar: Grammar;
}

const BEAM_WIDTH = 5;
const MAX_STEPS = 64;
/** A hypothesis less likely than this is not worth another step. */
const HOPELESS = 1e-6;

/**
 * The likeliest sequences that mean different things. `meaning` gives equal strings for sequences
 * with the same effect, whose probabilities are added, and nothing for one that has no effect.
 */
export async function beamSearch(
  decoder: Decoder,
  grammar: Grammar,
  meaning: (tokens: readonly string[]) => string | undefined,
): Promise<Sequence[]> {
  const finished = new Map<string, Sequence>();
  const ranked = (): Sequence[] => [...finished.values()].sort(byProbability).slice(0, BEAM_WIDTH);
  function finish({ tokens, probability }: Sequence): void {
    const effect = meaning(tokens);
    if (effect === undefined) return;
    const same = finished.get(effect);
    finished.set(effect, {
      tokens: same && same.probability >= probability ? same.tokens : tokens,
      probability: (same?.probability ?? 0) + probability,
    });
  }

  let beam: Hypothesis[] = [
    { tokens: [], probability: 1, parent: 0, key: decoder.keyOf(START), grammar },
  ];
  for (let step = 0; step < MAX_STEPS && beam.length > 0; step++) {
    const choices = await decoder.step(beam);
    const extended: Hypothesis[] = [];
    for (const [parent, from] of beam.entries()) {
      for (const key of nextKeys(decoder, from.grammar, choices[parent])) {
        const token = decoder.tokenOf(key);
        const probability = from.probability * (choices[parent]?.probability(key) ?? 0);
        if (token === END) finish({ tokens: from.tokens, probability });
        else if (probability > 0) {
          const tokens = [...from.tokens, token];
          extended.push({ tokens, probability, parent, key, grammar: from.grammar.after(token) });
        }
      }
    }
    const toBeat = ranked()[BEAM_WIDTH - 1]?.probability ?? (finished.size > 0 ? HOPELESS : 0);
    beam = extended
      .filter(({ probability }) => probability > toBeat)
      .sort((a, b) => prospect(b) - prospect(a))
      .slice(0, BEAM_WIDTH);
  }
  return ranked();
}

/** Chosen on `update-valid`, where 0.25 to 0.5 did equally well. */
const COST_OF_A_WORD = 0.35;

/**
 * Quoting on is nearly certain at each step, and replacing all that was quoted is not. Ranked by
 * probability alone, long quotations would crowd every short edit out of the beam.
 */
function prospect({ probability, grammar }: Hypothesis): number {
  return probability * COST_OF_A_WORD ** grammar.owed;
}

function nextKeys(decoder: Decoder, { allowed, open }: Grammar, choices?: Choices): number[] {
  const words = open ? choices?.best(BEAM_WIDTH, (key) => isWordToken(decoder.tokenOf(key))) : [];
  return [...allowed.map(decoder.keyOf).filter((key) => key !== UNKNOWN), ...(words ?? [])];
}

function byProbability(a: Sequence, b: Sequence): number {
  return b.probability - a.probability;
}
