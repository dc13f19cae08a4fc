import type { Comment } from '../java/lexer.ts';

/** A comment inside commented-out code has its slashes twice. */
const SLASHES = /(?<=^|[\r\n])(?:[ \t\f]*\/{2,}(?!\/))+/g;
const MARKDOWN_SLASHES = /(?<=^|[\r\n])[ \t\f]*\/{3}/g;
const STARS = /^\/\*+(?!\/)|(?<=[\r\n])[ \t\f]*\*+(?![*/])|(?<!\*)\*+\/$|^\/(?=\*+\/$)/g;

/** Blanks a comment's delimiters and margins, so that every offset stays where it was. */
export function withoutMargins({ style, text }: Comment): string {
  const margin = style === 'markdown' ? MARKDOWN_SLASHES : style === 'line' ? SLASHES : STARS;
  return text.replace(margin, (found) => ' '.repeat(found.length));
}
