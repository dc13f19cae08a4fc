/** A file without its comments, its imports and the blocks that declare nothing, which are most of its parse. */
import { applyEdits } from '../text/edit.ts';
import { firstFrom, type Span } from '../text/span.ts';
import { COMMENT_OR_QUOTED } from './lexer.ts';

const IMPORT = String.raw`import\s+(?:static\s+)?([^\s;{}()"'/]+)\s*;`;
const STRUCTURE = new RegExp(
  String.raw`${COMMENT_OR_QUOTED.source}|[{}();]|(?<![.\w$])(?:${IMPORT}|(?:class|interface|enum|record|new)\b)`,
  'g',
);

export interface Skeleton {
  readonly text: string;
  /** Those that were left out: all but any that is written in some odd way. */
  readonly imports: readonly string[];
  /** Where an offset of `text` is in the file. */
  readonly inFile: (offset: number) => number;
}

/** Each part that is left out leaves one space. */
export function skeletonOf(text: string): Skeleton {
  const { spans, imports } = dispensable(text);
  const edits = spans.map(({ start, end }) => ({ start, end, text: ' ' }));
  let shift = 0;
  const spaces = edits.map(({ start, end }) => {
    const at = start - shift;
    shift += end - start - 1;
    return { start: at, end: at + 1, shift };
  });
  return {
    text: applyEdits(text, edits),
    imports,
    inFile: (offset) => offset + (spaces[firstFrom(spaces, offset) - 1]?.shift ?? 0),
  };
}

interface Bracket {
  readonly closer: string;
  readonly start: number;
  /** An enum constant's body follows no keyword. */
  readonly isEnum: boolean;
  /** How many spans had been found when it opened. */
  readonly mark: number;
  /** It is, or holds, what may be the body of a type. */
  declares: boolean;
  /** The keyword, in the statement so far, that would make its next brace a type's. */
  keyword?: string;
}

/** In order, and not nested. Nothing, if the brackets do not match. */
function dispensable(text: string): { spans: Span[]; imports: string[] } {
  const [spans, imports] = [[] as Span[], [] as string[]];
  const outer: Bracket[] = [];
  let inner: Bracket = { closer: '', start: 0, isEnum: false, mark: 0, declares: true };
  STRUCTURE.lastIndex = 0;
  for (let match = STRUCTURE.exec(text); match; match = STRUCTURE.exec(text)) {
    const [token, imported] = match;
    if (token === '{' || token === '(') {
      const declares = token === '{' && (inner.isEnum || inner.keyword !== undefined);
      const isEnum = declares && inner.keyword === 'enum';
      const closer = token === '{' ? '}' : ')';
      outer.push(inner);
      inner = { closer, start: match.index + 1, isEnum, mark: spans.length, declares };
    } else if (token === '}' || token === ')') {
      const [closed, around] = [inner, outer.pop()];
      if (!around || closed.closer !== token) return { spans: [], imports: [] };
      inner = around;
      inner.declares ||= closed.declares;
      if (token === ')') continue;
      inner.keyword = undefined;
      if (!closed.declares)
        spans.splice(closed.mark, Infinity, { start: closed.start, end: match.index });
    } else if (token === ';') {
      inner.keyword = undefined;
    } else if (imported !== undefined || token.startsWith('/')) {
      if (imported !== undefined) imports.push(imported);
      spans.push({ start: match.index, end: match.index + token.length });
    } else if (/^[a-z]/.test(token)) {
      inner.keyword = token;
    }
  }
  return outer.length === 0 ? { spans, imports } : { spans: [], imports: [] };
}
