/** A comment as the debt model's training reads it, split into words by the server's own code. */
import { isLicence } from '../../server/debt/boilerplate.ts';
import { findMarker } from '../../server/debt/markers.ts';
import { passagesOf, type Passage } from '../../server/debt/passages.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import type { Comment } from '../../server/java/lexer.ts';

type Sentences = readonly (readonly string[])[];

export interface Words {
  /** Whether the rule finds a marker. */
  readonly marked: boolean;
  readonly sentences: Sentences;
  /** The same without markers, and without the name or colon that follows one. */
  readonly masked: Sentences;
}

const MARKER = /\b(?:todo|fixme|xxx|HACK|TODO|FIXME|XXX|To[dD]o)\b(?: ?\([^()]*\))? ?:?/g;

/** The published definition of an unmarked comment, which is wider than the rule. */
export function hasMarkerWord({ text }: Comment): boolean {
  return /\b(?:todo|fixme|xxx|hack)\b/i.test(text);
}

export function withoutMarkers(comment: Comment, { tokens, words }: Passage): string[] {
  const markers = [...comment.text.matchAll(MARKER)];
  return words.filter((_, at) => {
    const offset = (tokens[at]?.start ?? 0) - comment.start;
    return !markers.some(({ index, 0: text }) => offset >= index && offset < index + text.length);
  });
}

export function wordsOf(comment: Comment): Words {
  const marked = findMarker(parseDoc(comment)) !== undefined;
  const passages = isLicence(comment) ? [] : passagesOf(comment);
  const masked = marked ? passages.map((passage) => withoutMarkers(comment, passage)) : [];
  return {
    marked,
    sentences: passages.map(({ words }) => words),
    masked: masked.filter((words) => words.length > 0),
  };
}
