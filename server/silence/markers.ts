/** The places that a file's own text puts out of bounds. */
import { codeTokens, isDoc, lineStart, type Comment } from '../java/lexer.ts';
import type { Declaration, JavaFile } from '../java/model.ts';
import type { Span } from '../text/span.ts';

const IGNORE = /\bcandor:ignore\b/;

/** Each comment with the marker. A `//` comment with it also covers a doc comment that it adjoins. */
export function ignoredComments(text: string, comments: readonly Comment[]): Span[] {
  const adjoin = (first: Span, second: Span): boolean =>
    /^[ \t]*(?:(?:\r\n?|\n)[ \t]*)?$/.test(text.slice(first.end, second.start));
  return comments.flatMap((comment, at) => {
    if (!IGNORE.test(comment.text)) return [];
    const [above, below] = comment.style === 'line' ? [comments[at - 1], comments[at + 1]] : [];
    const trailsCode = (): boolean =>
      text.slice(lineStart(text, comment.start), comment.start).trim() !== '';
    return [
      comment,
      ...(above && isDoc(above) && adjoin(above, comment) ? [above] : []),
      ...(below && isDoc(below) && adjoin(comment, below) && !trailsCode() ? [below] : []),
    ];
  });
}

export const SUPPRESSION = '"candor"';

/** Each declaration under `@SuppressWarnings("candor")`, with its doc comment. */
export function suppressedDeclarations({ declarations }: JavaFile): Span[] {
  return declarations
    .filter(isSuppressed)
    .map(({ doc, start, end }) => ({ start: doc?.start ?? start, end }));
}

function isSuppressed({ file, start, nameSpan }: Declaration): boolean {
  const words = codeTokens(file.text, { start, end: nameSpan.start }).map(({ text }) => text);
  const from = words.indexOf('SuppressWarnings');
  return from >= 0 && words.slice(from, words.indexOf(')', from)).includes(SUPPRESSION);
}
