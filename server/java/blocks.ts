/** The blocks of code that hold no declaration, which is most of a file and of its parse. */
import type { Span } from '../text/span.ts';
import { COMMENT_OR_QUOTED } from './lexer.ts';

const STRUCTURE = new RegExp(
  String.raw`${COMMENT_OR_QUOTED.source}|[{}();]|(?<![.\w$])(?:class|interface|enum|record|new)\b`,
  'g',
);

interface Bracket {
  readonly closer: string;
  readonly start: number;
  /** An enum constant's body follows no keyword. */
  readonly isEnum: boolean;
  /** How many blocks had been found when it opened. */
  readonly mark: number;
  /** It is, or holds, what may be the body of a type. */
  declares: boolean;
  /** The keyword, in the statement so far, that would make its next brace a type's. */
  keyword?: string;
}

/** The insides of the outermost such blocks, in order. None, if the brackets do not match. */
export function plainBlocks(text: string): Span[] {
  const blocks: Span[] = [];
  const outer: Bracket[] = [];
  let inner: Bracket = { closer: '', start: 0, isEnum: false, mark: 0, declares: true };
  STRUCTURE.lastIndex = 0;
  for (let match = STRUCTURE.exec(text); match; match = STRUCTURE.exec(text)) {
    const [token] = match;
    if (token === '{' || token === '(') {
      const declares = token === '{' && (inner.isEnum || inner.keyword !== undefined);
      const isEnum = declares && inner.keyword === 'enum';
      const closer = token === '{' ? '}' : ')';
      outer.push(inner);
      inner = { closer, start: match.index + 1, isEnum, mark: blocks.length, declares };
    } else if (token === '}' || token === ')') {
      const [closed, around] = [inner, outer.pop()];
      if (!around || closed.closer !== token) return [];
      inner = around;
      inner.declares ||= closed.declares;
      if (token === ')') continue;
      inner.keyword = undefined;
      if (!closed.declares)
        blocks.splice(closed.mark, Infinity, { start: closed.start, end: match.index });
    } else if (token === ';') {
      inner.keyword = undefined;
    } else if (token.charAt(0) >= 'a') {
      inner.keyword = token;
    }
  }
  return outer.length === 0 ? blocks : [];
}
