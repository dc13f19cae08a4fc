/** The runs of words that most raise a model's score. */
import { prose, type Doc } from '../doc/model.ts';
import type { Scored } from './explanation.ts';
import { FAINT, strongestScore, TELLING } from './heat.ts';
import { isWord } from '../text/words.ts';

const MAX_PHRASES = 3;
/** The widest window of the debt model. */
const MAX_WORDS = 5;

/** A phrase does not end on one of these. */
const DANGLING = /^(?:an?|the|to|of|in|for|by|with|and|or|but|that|is|be|:)$/i;

/** Strongest first. */
export function phrasesOf(doc: Doc, words: readonly Scored[]): Scored[] {
  const most = strongestScore(words);
  return clausesOf(doc, words)
    .flatMap((clause) => runsIn(clause, most))
    .map((run) => {
      const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
      const score = run.reduce((total, word) => total + word.score, 0);
      return { ...span, text: prose(doc, span), score };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_PHRASES);
}

/** No phrase crosses punctuation or markup. */
function clausesOf(doc: Doc, words: readonly Scored[]): Scored[][] {
  const clauses: Scored[][] = [];
  words.forEach((word, at) => {
    const last = words[at - 1];
    const gap = last && prose(doc, { start: last.end, end: word.start });
    if (last && isWord(last.text) && /^[\s-]*$/.test(gap ?? '')) clauses.at(-1)?.push(word);
    else clauses.push([word]);
  });
  return clauses;
}

/** Each grows from a telling word, over neighbours that count or that lead to another such word. */
function runsIn(clause: readonly Scored[], most: number): Scored[][] {
  const free = clause.map(({ score }): number | undefined => score / most);
  const share = (at: number): number => free[at] ?? -Infinity;
  const pull = (at: number, step: number): number =>
    share(at + step) >= TELLING && share(at) > -FAINT ? Math.max(share(at), FAINT) : share(at);
  const runs = [];
  for (const [seed] of [...clause.entries()].sort(([, a], [, b]) => b.score - a.score)) {
    if (share(seed) < TELLING) continue;
    let [from, to] = [seed, seed + 1];
    while (to - from < MAX_WORDS && Math.max(pull(from - 1, -1), pull(to, 1)) >= FAINT) {
      if (pull(from - 1, -1) > pull(to, 1)) from--;
      else to++;
    }
    free.fill(undefined, from, to);
    while (to > from && DANGLING.test(clause[to - 1]?.text ?? '')) to--;
    if (to > from) runs.push(clause.slice(from, to));
  }
  return runs;
}
