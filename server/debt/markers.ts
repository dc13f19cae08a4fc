/** TODO, FIXME, XXX and HACK, where they are used as markers rather than as words. */
import { plainText, type Doc, type Token, type Unit } from '../doc/model.ts';
import type { Span } from '../text/span.ts';

export interface Marker extends Span {
  /** In capitals, whatever its spelling. */
  readonly name: string;
  readonly unit: Unit;
  /** Whether it opens a line, and so a thought of its own. */
  readonly opensLine: boolean;
}

const MARKER = /^(?:todo|fixme|xxx|hack)$/i;

/** `own` are the user's markers. They count only as they are spelled. */
export function mayHaveMarker(text: string, own: readonly string[] = []): boolean {
  return /todo|fixme|xxx|hack/i.test(text) || own.some((word) => text.includes(word));
}

export function findMarker(doc: Doc, own: readonly string[] = []): Marker | undefined {
  const isCandidate = (word: string): boolean => MARKER.test(word) || own.includes(word);
  for (const unit of doc.units) {
    if (unit.tag !== undefined && isCandidate(unit.tag)) {
      const end = unit.start + 1 + unit.tag.length;
      return { name: unit.tag.toUpperCase(), start: unit.start, end, unit, opensLine: true };
    }
    for (const token of unit.tokens) {
      if (!isCandidate(token.text)) continue;
      const before = plainText(doc, Math.max(doc.comment.start, token.start - 200), token.start);
      const opensLine = /(?:^|[\r\n])[ \t]*$/.test(before);
      if (isMarker(token, unit, before, plainText(doc, token.end, token.end + 80))) {
        const { text, start, end } = token;
        return { name: text.toUpperCase(), start, end, unit, opensLine };
      }
    }
  }
  return undefined;
}

function isMarker(token: Token, unit: Unit, before: string, after: string): boolean {
  const opens = unit.tokens[0] === token || /(?:\/\/|[@[(.!?]|[-:;,] )\s*$/.test(before);
  if (token.role !== 'prose' && !(unit.kind === 'sample' && opens)) return false;
  // Part of a path, a name, a pattern or a quotation: `Status.TODO`, `get-XXX`, "TODO".
  if (/(?:[\w][-./]|[#"'*$=])$/.test(before) || /^(?:[./]\w|["'*=])/.test(after)) return false;
  const labels = /^ ?(?:[:!]|\([^()]*\)|-+ )/.test(after);
  const name = token.text.toUpperCase();
  if (name === 'XXX') return (opens || /^:/.test(after)) && (token.text === name || labels);
  if (token.text === name || !MARKER.test(name))
    return labels || !/\b(?:the|an?|any|all|each|no)\s+$/i.test(before);
  if (name === 'FIXME') return true;
  if (labels) return opens || (name === 'TODO' && /(?:^|[\r\n])[ \t]*$/.test(before));
  return name === 'TODO' && opens && !ORDINARY_TODO.test(after);
}

/** What follows "todo" as an English noun, or as Spanish or Portuguese for "all". */
const ORDINARY_TODO =
  /^\s+(?:lists?|items?|apps?|entry|entries|el|la|los?|las|os?|es|est[aáeo]|se|en|de|que)(?!\p{L})/iu;
