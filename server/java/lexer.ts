/**
 * Comments and code tokens, found without a parse: debt follows typing, when the code is seldom
 * whole, and a scan need not parse a file that has no tag to check.
 */
import type { Span } from '../text/span.ts';

export interface Comment extends Span {
  /** `doc` opens with two stars and `markdown` with three slashes. */
  readonly style: 'line' | 'block' | 'doc' | 'markdown';
  /** The source text, delimiters included. Adjacent `//` lines are one comment. */
  readonly text: string;
}

export function isDoc({ style }: Comment): boolean {
  return style === 'doc' || style === 'markdown';
}

export interface CodeToken extends Span {
  readonly kind: 'identifier' | 'keyword' | 'literal' | 'symbol';
  readonly text: string;
}

// A literal or comment that is still being typed ends with its line or with the file.
const COMMENT = String.raw`\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)`;
const QUOTED = [
  String.raw`"""[^"\\]*(?:(?:\\[^]|"(?!""))[^"\\]*)*(?:""")?`,
  String.raw`"[^"\\\r\n]*(?:\\[^\r\n][^"\\\r\n]*)*"?`,
  String.raw`'[^'\\\r\n]*(?:\\[^\r\n][^'\\\r\n]*)*'?`,
].join('|');
const NUMBER = String.raw`\.?\d(?:[eEpP][+-]|[\w.])*`;
const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$]*`;
// `<` and `>` stay single, so that `List<List<T>>` closes twice.
const SYMBOL = String.raw`\.\.\.|->|::|\+\+|--|&&|\|\||[-+*\/%&|^!=<>]=|\S`;

export const COMMENT_OR_QUOTED = new RegExp(`${COMMENT}|${QUOTED}`, 'g');
const TOKEN = new RegExp(
  String.raw`(${COMMENT})|(${QUOTED}|${NUMBER}|(?:true|false|null)\b)|(${NAME})|${SYMBOL}`,
  'gu',
);

export const PRIMITIVES: ReadonlySet<string> = new Set(
  'boolean byte char double float int long short'.split(' '),
);

export const KEYWORDS: ReadonlySet<string> = new Set([
  ...PRIMITIVES,
  ...`abstract assert break case catch class const continue default do else enum extends final
    finally for goto if implements import instanceof interface native new package private protected
    public return static strictfp super switch synchronized this throw throws transient try void
    volatile while`.split(/\s+/),
]);

export function findComments(text: string): Comment[] {
  const comments: Comment[] = [];
  let lastLineStart = 0;
  for (const match of text.matchAll(COMMENT_OR_QUOTED)) {
    if (!match[0].startsWith('/')) continue;
    const style = styleOf(match[0]);
    const end = match.index + match[0].length;
    const previous = comments.at(-1);
    let start = match.index;
    if (previous?.style === style && continues(text, lastLineStart, previous.end, start)) {
      comments.pop();
      start = previous.start;
    }
    comments.push({ style, start, end, text: text.slice(start, end) });
    lastLineStart = match.index;
  }
  return comments;
}

function styleOf(comment: string): Comment['style'] {
  if (comment[1] === '/') return comment[2] === '/' && comment[3] !== '/' ? 'markdown' : 'line';
  return comment[2] === '*' && comment !== '/**/' ? 'doc' : 'block';
}

/** A `//` line continues the one above, unless that one trails code in another column. */
function continues(text: string, aboveStart: number, aboveEnd: number, start: number): boolean {
  if (text[aboveStart + 1] !== '/') return false;
  const indent = /^(?:\r\n?|\n)([ \t\f]*)$/.exec(text.slice(aboveEnd, start))?.[1];
  if (indent === undefined) return false;
  const before = text.slice(lineStart(text, aboveStart), aboveStart);
  return before.trim() === '' || before.length === indent.length;
}

export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}

/** The tokens of the code in a span, without its comments. */
export function codeTokens(text: string, span: Span): CodeToken[] {
  const tokens: CodeToken[] = [];
  for (const match of text.slice(span.start, span.end).matchAll(TOKEN)) {
    const [token, comment, literal, name] = match;
    if (comment) continue;
    const start = span.start + match.index;
    const word = KEYWORDS.has(token) ? 'keyword' : 'identifier';
    tokens.push({
      kind: literal ? 'literal' : name ? word : 'symbol',
      // A text block is the same whatever its line ends and indentation.
      text: token.startsWith('"""') ? token.replace(/[\r\n]\s*/g, '\n') : token,
      start,
      end: start + token.length,
    });
  }
  return tokens;
}
