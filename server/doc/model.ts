import type { Comment } from '../java/lexer.ts';
import type { Span } from '../text/span.ts';

/** A word or a punctuation mark. Markup and margins lie between tokens. */
export interface Token extends Span {
  /** As written, except that an HTML entity is the character that it stands for. */
  readonly text: string;
  /** `link` is part of a reference to a declaration; `name`, of a `@param` or `@throws` name. */
  readonly role: 'prose' | 'code' | 'link' | 'name';
}

/** Inline markup around some tokens, such as `{@code x}`, `<b>x</b>` or backticks. */
export interface Element extends Span {
  readonly inner: Span;
}

/** The whole content of a code span, or the target of a link or `@see`. */
export interface Mention extends Span {
  readonly role: 'code' | 'link';
  readonly text: string;
}

/** What is judged and rewritten: one sentence or one block tag. */
export interface Unit extends Span {
  /** `sample` is a code sample or commented-out code; `tag` is any other block tag. */
  readonly kind: 'summary' | 'sentence' | 'param' | 'return' | 'throws' | 'tag' | 'sample';
  /** The block tag's name without its `@`. An inline `{@return}` has none. */
  readonly tag?: string;
  /** What a `@param` or `@throws` documents: `size`, `<T>`, `java.io.IOException`. */
  readonly name?: string;
  readonly tokens: readonly Token[];
  readonly mentions: readonly Mention[];
}

export interface Doc {
  readonly comment: Comment;
  /** The comment's text with its delimiters and margins turned into spaces. */
  readonly plain: string;
  readonly units: readonly Unit[];
  readonly elements: readonly Element[];
  readonly inherits: boolean;
}

/** The part of a comment's plain text between two offsets of its file. */
export function plainText(doc: Doc, start: number, end: number): string {
  return doc.plain.slice(start - doc.comment.start, end - doc.comment.start);
}

/** The text of a span on one line, without margins. */
export function prose(doc: Doc, { start, end }: Span): string {
  return plainText(doc, start, end).replace(/\s+/g, ' ');
}
