/** What the ranker reads of one rewrite, besides what the detector reads of its unit. */
import type { Features } from '../../models.ts';
import { isWord } from '../../text/words.ts';
import { resultOf, type Candidate } from './candidates.ts';
import type { Reading } from './reading.ts';
import { Tally } from './tally.ts';
import { contentOf, vocabularyOf, ZONES, type Vocabulary } from './vocabulary.ts';

export function rewriteFeatures(
  { unit, code, own }: Reading,
  { edits, result, support }: Candidate,
  rivals: readonly Candidate[],
): Features {
  const tally = new Tally(support);
  const vocabulary = vocabularyOf(code);
  const original = resultOf(unit, []);
  const changes = { drops: surplus(original, result), writes: surplus(result, original) };
  for (const [verb, words] of Object.entries(changes)) {
    tally.add(`${verb} tokens`, words.length).add(`${verb} words`, words.filter(isWord).length);
    for (const word of result.length > 0 ? words : []) tally.add(`${verb} "${word}"`);
    for (const word of words.flatMap(contentOf)) {
      tally.add(`${verb} what ${fateOf(vocabulary, [''], word)}`);
      tally.add(
        `${verb} what own ${fateOf(
          vocabulary,
          own.map((name) => `@${name} `),
          word,
        )}`,
      );
      for (const zone of ZONES)
        tally.add(`${verb} what ${zone} ${fateOf(vocabulary, [`${zone} `], word)}`);
    }
  }
  const [said, says] = [original, result].map((words) => words.flatMap(contentOf));
  for (const zone of ['', 'name ', 'result ', 'parameters ']) {
    for (const word of new Set(says))
      tally.add(`leaves what ${zone}${fateOf(vocabulary, [zone], word)}`);
  }
  const repeats = (words: readonly string[] = []): number => words.length - new Set(words).size;
  const best = (name: string): number => Math.max(...rivals.map((r) => r.support[name] ?? 0));
  const touched = edits.flatMap(({ from, to }) => unit.tokens.slice(from, to));
  return tally
    .add('edits', edits.length)
    .add('first edit at', edits[0]?.from ?? 0)
    .add('edits markup', touched.filter(({ role }) => role !== 'prose').length)
    .add('growth', result.length - original.length)
    .add('share kept', 1 - changes.drops.length / (original.length || 1))
    .add('more repeats', repeats(says) - repeats(said))
    .add('rivals', rivals.length)
    .add('best by model', best('by model'))
    .add('best by diff', best('by diff'))
    .add('best by fact', best('by fact'))
    .add('share of best by model', (support['by model'] ?? 0) / (best('by model') || 1)).features;
}

/** The words of one list that the other lacks, each as often as it does. */
function surplus(words: readonly string[], others: readonly string[]): string[] {
  const left = [...others];
  return words.filter((word) => {
    const at = left.indexOf(word);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

function fateOf({ old, current }: Vocabulary, places: readonly string[], word: string): string {
  const [was, is] = [old, current].map((set) => places.some((place) => set.has(place + word)));
  return was ? (is ? 'kept' : 'lost') : is ? 'gained' : 'lacks';
}
