/** Groups a comment's tokens into units: sentences, block tags and samples. */
import type { Comment } from '../java/lexer.ts';
import { memo } from '../text/collections.ts';
import type { Span } from '../text/span.ts';
import { withoutMargins } from './margins.ts';
import type { Doc, Element, Mention, Token, Unit } from './model.ts';
import { scanComment } from './scanner.ts';

interface Draft {
  kind: Unit['kind'];
  readonly tag?: string;
  readonly name?: string;
  readonly start: number;
  end: number;
  readonly tokens: Token[];
  readonly mentions: Mention[];
}

const TAG_KINDS = new Map<string, Unit['kind']>([
  ['param', 'param'],
  ['return', 'return'],
  ['throws', 'throws'],
  ['exception', 'throws'],
]);

const ABBREVIATION = /(?:\b(?:e\.g|i\.e|eg|ie|vs|cf|a\.k\.a|resp|approx|incl|w\.r\.t)|\.)\.$/i;

export const parseDoc = memo((comment: Comment): Doc => {
  const plain = withoutMargins(comment);
  const units: Draft[] = [];
  const elements: Element[] = [];
  let current: Draft | undefined;
  let inherits = false;
  let returnOpens = false;
  let summarised = false;

  function begin(kind: Unit['kind'], { start, end }: Span, tag?: string, name?: string): Draft {
    current = { kind, tag, name, start, end, tokens: [], mentions: [] };
    units.push(current);
    return current;
  }

  function endsSentence(unit: Draft, next: Span): boolean {
    if (unit.kind !== 'summary' && unit.kind !== 'sentence') return false;
    const last = unit.tokens.at(-1);
    const stop = last && `)"'`.includes(last.text) ? unit.tokens.at(-2) : last;
    if (stop?.role !== 'prose' || !'.!?。！？'.includes(stop.text)) return false;
    if (stop.text > '?') return true;
    if (next.start === unit.end) return false;
    const end = stop.end - comment.start;
    const tail = plain.slice(Math.max(0, end - 8), end);
    const continuesLower = /\p{Ll}/u.test(plain.charAt(next.start - comment.start));
    if (continuesLower && (stop !== last || tail.endsWith('etc.'))) return false;
    return !ABBREVIATION.test(tail);
  }

  function extend(span: Span): Draft {
    if (current && !endsSentence(current, span)) current.end = span.end;
    else current = begin('sentence', span);
    return current;
  }

  scanComment(comment, plain, {
    token(token) {
      const unit = extend(token);
      unit.tokens.push(token);
      if (unit.kind === 'sentence' && !summarised) unit.kind = 'summary';
      summarised = true;
    },
    mention: (mention) => current?.mentions.push(mention),
    markup(span, half) {
      if (returnOpens) begin('return', span);
      else if (half === 'open') extend(span);
      else if (current) current.end = span.end;
      returnOpens = false;
    },
    element: (element) => elements.push(element),
    blockTag: (tag, span, name) => begin(TAG_KINDS.get(tag) ?? 'tag', span, tag, name),
    inlineTag(name) {
      inherits ||= name === 'inheritDoc';
      returnOpens = name === 'return' && current?.tag === undefined;
    },
    boundary() {
      if (current?.tag === undefined) current = undefined;
    },
    sample(span, scanContent) {
      const tag = current?.tag === undefined ? undefined : current;
      const unit = tag ?? begin('sample', span);
      scanContent();
      unit.end = span.end;
      current = tag;
    },
  });

  const kept = units.filter((unit) => unit.tokens.length > 0 || unit.kind !== 'sentence');
  return { comment, plain, units: kept, elements, inherits };
});
