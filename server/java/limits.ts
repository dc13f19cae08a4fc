/** The Java that Candor refuses. Each limit is several times what projects commit. */
import type { Span } from '../text/span.ts';
import { COMMENT_OR_QUOTED, findComments } from './lexer.ts';

export const MAX_FILE_SIZE = 16 * 2 ** 20;
export const TOO_LARGE = `it is larger than the limit of ${MAX_FILE_SIZE / 2 ** 20} MiB`;
const MAX_COMMENT_LENGTH = 1_000_000;
const MAX_NESTING = 500;

const BRACES = new RegExp(`${COMMENT_OR_QUOTED.source}|[{}]`, 'g');

/** Why a text is refused, if it is. */
export function excessOf(text: string): string | undefined {
  const tooDeep = `its braces nest deeper than the limit of ${MAX_NESTING}`;
  return excessOfLength(text) ?? (nestsTooDeep(text) ? tooDeep : undefined);
}

/** The part of that which bears on reading comments, and is quick enough for each keystroke. */
export function excessOfLength(text: string): string | undefined {
  if (text.length > MAX_FILE_SIZE) return TOO_LARGE;
  const isTooLong = ({ start, end }: Span): boolean => end - start > MAX_COMMENT_LENGTH;
  return text.length > MAX_COMMENT_LENGTH && findComments(text).some(isTooLong)
    ? 'it has a comment longer than the limit of a million characters'
    : undefined;
}

/** A look that does not tell code from comments is far quicker, and clears every real file. */
function nestsTooDeep(text: string): boolean {
  return [/[{}]/g, BRACES].every((marks) => {
    let depth = 0;
    for (const [mark] of text.matchAll(marks)) {
      if (mark === '}') depth = Math.max(0, depth - 1);
      else if (mark === '{' && ++depth > MAX_NESTING) return true;
    }
    return false;
  });
}
