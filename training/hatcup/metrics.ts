/** The measures of HatCUP's section 4, over words. Each compares one prediction with one truth. */
import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';

type Words = readonly string[];

/** The library compares characters, so each distinct word becomes one. */
export function editDistance(a: Words, b: Words): number {
  const alphabet = [...new Set([...a, ...b])];
  const spelled = (words: Words): string =>
    String.fromCharCode(...words.map((word) => alphabet.indexOf(word)));
  return distance(spelled(a), spelled(b));
}

/** Banerjee and Lavie (2005), with exact and stem matches but not WordNet's synonyms. */
export function meteor(prediction: Words, truth: Words): number {
  const matched = new Map<number, number>();
  for (const form of [(word: string) => word, stemmer]) {
    const taken = new Set(matched.values());
    prediction.forEach((word, at) => {
      if (matched.has(at)) return;
      const free = [...truth.keys()].filter(
        (i) => !taken.has(i) && form(truth[i] ?? '') === form(word),
      );
      const partner = free.find((i) => i - 1 === matched.get(at - 1)) ?? free[0];
      if (partner === undefined) return;
      matched.set(at, partner);
      taken.add(partner);
    });
  }
  if (matched.size === 0) return 0;
  const [precision, recall] = [matched.size / prediction.length, matched.size / truth.length];
  const chunks = [...matched].filter(([at, partner]) => matched.get(at - 1) !== partner - 1).length;
  const mean = (10 * precision * recall) / (recall + 9 * precision);
  return mean * (1 - 0.5 * (chunks / matched.size) ** 3);
}

const ORDERS = [1, 2, 3, 4];

function grams(words: Words, order: number): string[] {
  return words.slice(order - 1).map((_, at) => words.slice(at, at + order).join(' '));
}

/** Xu et al. (2016): F1 of the n-grams added and kept, and precision of those deleted. */
export function sari(source: Words, prediction: Words, truth: Words): number {
  const scores = ORDERS.flatMap((order) => {
    const [old = [], said = [], wanted = []] = [source, prediction, truth].map((words) => [
      ...new Set(grams(words, order)),
    ]);
    const among = (some: Words, others: Words): string[] => some.filter((g) => others.includes(g));
    const outside = (some: Words, others: Words): string[] =>
      some.filter((g) => !others.includes(g));
    // Doing nothing where nothing was to be done is right.
    const share = (some: Words, of: Words): number =>
      of.length ? among(of, some).length / of.length : 1;
    const f1 = (done: Words, due: Words): number => {
      const [precision, recall] = [share(due, done), share(done, due)];
      return precision + recall === 0 ? 0 : (2 * precision * recall) / (precision + recall);
    };
    return [
      f1(outside(said, old), outside(wanted, old)),
      f1(among(old, said), among(old, wanted)),
      share(outside(old, wanted), outside(old, said)),
    ];
  });
  return mean(scores);
}

/**
 * Napoles et al. (2016), over a whole set: BLEU, less the n-grams that the prediction keeps from
 * the source although the truth does not.
 */
export function gleu(
  rows: readonly (readonly [source: Words, prediction: Words, truth: Words])[],
): number {
  const shared = (some: Words, others: Words): number => {
    const left = [...others];
    return some.filter((gram) => left.includes(gram) && left.splice(left.indexOf(gram), 1)).length;
  };
  const precisions = ORDERS.map((order) => {
    let [credit, total] = [0, 0];
    for (const row of rows) {
      const [old = [], said = [], wanted = []] = row.map((words) => grams(words, order));
      const stale = old.filter((gram) => !wanted.includes(gram));
      credit += Math.max(0, shared(said, wanted) - shared(said, stale));
      total += said.length;
    }
    return credit / total;
  });
  const brevity =
    1 - mean(rows.map((row) => row[2].length)) / mean(rows.map((row) => row[1].length));
  return Math.exp(Math.min(0, brevity) + mean(precisions.map(Math.log)));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
