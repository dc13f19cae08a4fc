/** What the debt model reads: the prose of a comment, a sentence at a time. */
import type { Token, Unit } from '../doc/model.ts';
import { parseDoc } from '../doc/parse.ts';
import { isDoc, type Comment } from '../java/lexer.ts';
import type { Span } from '../text/span.ts';
import { isCompound, isWord } from '../text/words.ts';
import { findMarker, mayHaveMarker } from './markers.ts';

export interface Passage extends Span {
  readonly unit: Unit;
  readonly tokens: readonly Token[];
  /** The model's word for each token. */
  readonly words: readonly string[];
}

/** A longer unit is read in pieces, so that the cost of a batch has a bound. */
const MAX_WORDS = 96;

const NOT_PROSE = new Set(['author', 'since', 'version', 'see', 'serial', 'deprecated']);

export function passagesOf(comment: Comment): Passage[] {
  const passages: Passage[] = [];
  const doc = parseDoc(comment);
  // The model has only ever seen "todo" as a marker, and must not overrule the rule that it is none.
  const unmarked = mayHaveMarker(comment.text) && !findMarker(doc);
  const readAs = (token: Token): string =>
    unmarked && /^(?:todo|fixme|xxx)$/i.test(token.text) ? '<unknown>' : wordOf(token);
  for (const unit of doc.units) {
    if (unit.kind === 'sample' || NOT_PROSE.has(unit.tag ?? '')) continue;
    const read = unit.tokens.filter(
      (token) => token.role !== 'name' && (isWord(token.text) || /^[?!:]$/.test(token.text)),
    );
    for (let from = 0; from < read.length; from += MAX_WORDS) {
      const tokens = read.slice(from, from + MAX_WORDS);
      const start = from === 0 ? unit.start : (tokens[0]?.start ?? unit.start);
      const end = read[from + MAX_WORDS] ? (tokens.at(-1)?.end ?? unit.end) : unit.end;
      passages.push({ unit, tokens, words: tokens.map(readAs), start, end });
    }
  }
  return passages;
}

/**
 * The model is calibrated on ordinary comments. In a doc comment the same words are more often
 * advice to callers, so the odds are cut, by a factor read from four `valid` repositories' findings.
 */
const DOC_ODDS = 1 / 4;

/** A comment is as much debt as the worst of its sentences, which have these probabilities. */
export function probabilityOf(comment: Comment, sentences: readonly number[]): number {
  const worst = sentences.reduce((a, b) => Math.max(a, b), 0);
  return isDoc(comment) ? (DOC_ODDS * worst) / (DOC_ODDS * worst + 1 - worst) : worst;
}

export function worstOf<Item>(items: readonly Item[], scores: readonly number[]): Item | undefined {
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), 0))];
}

export function sentenceOf({ words }: Passage): string {
  return words.join(' ');
}

/** Names, numbers and addresses say nothing about debt in another project. */
function wordOf({ text, role }: Token): string {
  if (role !== 'prose') return '<code>';
  if (/^[a-z]+$/.test(text)) return text;
  if (text.includes('://')) return '<url>';
  if (/^\d/.test(text)) return '<number>';
  const word = text.toLowerCase().replace('’', "'");
  return isCompound(text) && word !== 'todo' && word !== 'fixme' ? '<code>' : word;
}
