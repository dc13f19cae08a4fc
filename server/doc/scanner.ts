/** Splits a comment's plain text into tokens and the markup around them. */
import type { Comment } from '../java/lexer.ts';
import type { Span } from '../text/span.ts';
import type { Element, Mention, Token } from './model.ts';
import { sampleLines } from './samples.ts';

/** Receives the pieces of a comment in source order, with offsets into the file. */
export interface Listener {
  token(token: Token): void;
  mention(mention: Mention): void;
  /** The opening or closing half of inline markup. */
  markup(span: Span, half: 'open' | 'close'): void;
  element(element: Element): void;
  blockTag(name: string, span: Span, subject?: string): void;
  inlineTag(name: string): void;
  /** A paragraph, list item or other block begins or ends. */
  boundary(): void;
  sample(span: Span, scanContent: () => void): void;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}_$]`;
const TOKEN = [
  String.raw`https?:\/\/[^\s<>"{}()\x60]*[^\s<>"{}()\x60.,;:]`,
  String.raw`${LETTER}+(?:['’](?:t|re|ve|ll|d|m)\b)?`,
  String.raw`(?<=\p{L})['’]s\b`,
  String.raw`&(?:[a-zA-Z]{2,8}|#\d{1,6}|#x[\da-fA-F]{1,5});`,
  String.raw`\S`,
].join('|');
const NEXT_TOKEN = new RegExp(TOKEN, 'gu');

const ENTITIES: Readonly<Record<string, string>> = {
  '&lt;': '<',
  '&gt;': '>',
  '&amp;': '&',
  '&quot;': '"',
  '&#64;': '@',
  '&#123;': '{',
  '&#125;': '}',
};
const BLOCK_HTML =
  /^(?:p|br|hr|[uod]l|li|d[dt]|h[1-6]|table|t[rdh]|thead|tbody|caption|div|blockquote)$/;
const INLINE_HTML = /^(?:a|b|i|u|em|strong|var|cite|sub|sup|span|small|big|font|img|code|tt|pre)$/;
const HTML_TAG = /<(\/?)([a-zA-Z][a-zA-Z\d]*)(?:\s[^<>]*|\/)?>/y;
const REFERENCE = /[\p{L}\p{N}_$./]*(?:#{1,2}[\p{L}\p{N}_$-]+(?:\([^()]*\))?)?/uy;
const MARKDOWN_LINK = /\[((?:\\.|[^[\]\\])*)\](?:\[((?:\\.|[^[\]\\])*)\]|(\([^()]*\)))?/y;
const SUBJECT = /\s*(<\s*[\p{L}\p{N}_$]+\s*>|[\p{L}\p{M}\p{N}_$]+(?:\.[\p{L}\p{N}_$]+)*)/uy;
const PRE_END = /<\/pre\s*>|(?=@(?:param|return|throws)\s)(?<=[\r\n][ \t]*)|$/gi;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Maps each `{` to its `}`. An inline tag's content has balanced braces. */
function pairBraces(plain: string): Map<number, number> {
  const pairs = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: brace, index } of plain.matchAll(/[{}]/g)) {
    if (brace === '{') open.push(index);
    else pairs.set(open.pop() ?? -1, index);
  }
  return pairs;
}

/** Markup nested deeper than this is read as text, which bounds the recursion. */
const MAX_NESTING = 16;

export function scanComment(comment: Comment, plain: string, listener: Listener): void {
  const markdown = comment.style === 'markdown';
  const isDoc = markdown || comment.style === 'doc';
  const at = (start: number, end: number): Span => ({
    start: comment.start + start,
    end: comment.start + end,
  });
  const braces = plain.includes('{@') ? pairBraces(plain) : undefined;
  const openHtml = new Map<string, Span>();
  let depth = 0;

  function emit(text: string, start: number, role: Token['role']): void {
    if (text === '&nbsp;') return;
    const offset = comment.start + start;
    const decoded = text.startsWith('&') ? (ENTITIES[text] ?? text) : text;
    listener.token({ text: decoded, role, start: offset, end: offset + text.length });
  }

  function verbatim(start: number, end: number, role: Token['role']): void {
    const content = plain.slice(start, end);
    let match = matchAt(NEXT_TOKEN, content, 0);
    for (; match; match = NEXT_TOKEN.exec(content)) emit(match[0], start + match.index, role);
  }

  function mention(start: number, end: number, role: Mention['role']): void {
    verbatim(start, end, role);
    const content = plain.slice(start, end);
    const text = content.trim();
    const from = end - content.trimStart().length;
    if (text) listener.mention({ role, text, ...at(from, from + text.length) });
  }

  function element(start: number, inner: Span, end: number, scanInner: () => void): number {
    listener.markup(at(start, inner.start), 'open');
    depth++;
    scanInner();
    depth--;
    listener.markup(at(inner.end, end), 'close');
    listener.element({ ...at(start, end), inner: at(inner.start, inner.end) });
    return end;
  }

  function reference(from: number, end: number): number {
    const start = from + (matchAt(/\s*/y, plain, from)?.[0].length ?? 0);
    const stop = Math.min(end, start + (matchAt(REFERENCE, plain, start)?.[0].length ?? 0));
    mention(start, stop, 'link');
    return stop;
  }

  function inlineTag(start: number, limit: number): number | undefined {
    const name = matchAt(/\{@([a-zA-Z]+)/y, plain, start)?.[1];
    const close = braces?.get(start);
    if (name === undefined || close === undefined || close >= limit) return undefined;
    listener.inlineTag(name);
    const inner = { start: start + 2 + name.length, end: close };
    if (name === 'snippet') {
      listener.sample(at(start, close + 1), () => undefined);
      return close + 1;
    }
    element(start, inner, close + 1, () => {
      if (name === 'code') mention(inner.start, close, 'code');
      else if (/^(?:link|linkplain|value)$/.test(name)) prose(reference(inner.start, close), close);
      else if (name === 'return' || name === 'summary') prose(inner.start, close);
      else verbatim(inner.start, close, 'code');
    });
    if (name === 'return' || name === 'summary' || name === 'inheritDoc') listener.boundary();
    return close + 1;
  }

  function blockTag(start: number, limit: number): number | undefined {
    const name = matchAt(/(?<=(?:^|[\r\n])[ \t\f]*)@([a-zA-Z][\w.-]*)/y, plain, start)?.[1];
    if (name === undefined || depth > 0) return undefined;
    const end = start + 1 + name.length;
    const named = name === 'param' || name === 'throws' || name === 'exception';
    const subject = named ? matchAt(SUBJECT, plain, end) : null;
    listener.blockTag(name, at(start, end), subject?.[1]?.replace(/\s/g, ''));
    if (subject) verbatim(end, end + subject[0].length, 'name');
    return name === 'see' ? reference(end, limit) : end + (subject?.[0].length ?? 0);
  }

  /** A sample is not prose, but Javadoc still resolves the links in a `<pre>`. */
  function preformatted(start: number, from: number, limit: number): number {
    const found = matchAt(PRE_END, plain, from);
    const stop = Math.min(limit, found ? found.index + found[0].length : limit);
    const content = plain.slice(from, stop).trimEnd();
    listener.sample(at(start, from + content.length), () => {
      let resume = 0;
      for (const { 0: opener, index } of content.matchAll(/\{@[a-z]+/g)) {
        const close = braces?.get(from + index);
        if (from + index < resume || close === undefined) continue;
        if (opener.startsWith('{@link')) reference(from + index + opener.length, close);
        resume = close;
      }
    });
    return stop;
  }

  function html(start: number, limit: number): number | undefined {
    if (plain.startsWith('<!--', start)) {
      return element(start, { start: start + 4, end: start + 4 }, start + 4, () => undefined);
    }
    const match = matchAt(HTML_TAG, plain, start);
    const name = match?.[2]?.toLowerCase() ?? '';
    const end = start + (match?.[0].length ?? 0);
    if (!match || end > limit) return undefined;
    if (BLOCK_HTML.test(name)) {
      listener.boundary();
      return end;
    }
    if (!INLINE_HTML.test(name)) return undefined;
    if (match[1]) {
      const opener = openHtml.get(name);
      const closer = at(start, end);
      listener.markup(closer, 'close');
      if (opener && openHtml.delete(name)) {
        const inner = { start: opener.end, end: closer.start };
        listener.element({ start: opener.start, end: closer.end, inner });
      }
      return end;
    }
    if (name === 'pre') return preformatted(start, end, limit);
    const code = /^(?:code|tt|var)$/.test(name)
      ? matchAt(/([^<{]*)<\/(?:code|tt|var)>/iy, plain, end)
      : null;
    if (code && end + code[0].length <= limit) {
      const inner = { start: end, end: end + (code[1]?.length ?? 0) };
      return element(start, inner, end + code[0].length, () => mention(end, inner.end, 'code'));
    }
    openHtml.set(name, at(start, end));
    listener.markup(at(start, end), 'open');
    return end;
  }

  function backticks(start: number, limit: number): number | undefined {
    const match = matchAt(/(?<!`)(`{1,3})(?!`)([^]{1,500}?)(?<!`)\1(?!`)/y, plain, start);
    const end = start + (match?.[0].length ?? 0);
    // Outside Markdown a backtick is just a character, so a span stays on its line.
    if (!match || end > limit || (markdown ? /\n\s*[\n@]/ : /[\r\n]/).test(match[0])) {
      return undefined;
    }
    const width = match[1]?.length ?? 1;
    const inner = { start: start + width, end: end - width };
    return element(start, inner, end, () => mention(inner.start, inner.end, 'code'));
  }

  function markdownLink(start: number, limit: number): number | undefined {
    const match = matchAt(MARKDOWN_LINK, plain, start);
    const end = start + (match?.[0].length ?? 0);
    if (!match || end > limit) return undefined;
    const [, label = '', target, url] = match;
    const labelEnd = start + 1 + label.length;
    if (url) {
      return element(start, { start: start + 1, end: labelEnd }, end, () =>
        prose(start + 1, labelEnd),
      );
    }
    if (matchAt(REFERENCE, target ?? label, 0)?.[0] !== (target ?? label)) return undefined;
    return element(start, { start: start + 1, end: end - 1 }, end, () => {
      if (target !== undefined) prose(start + 1, labelEnd);
      mention(target === undefined ? start + 1 : labelEnd + 2, end - 1, 'link');
    });
  }

  function emphasis(start: number, limit: number): number | undefined {
    const match = matchAt(
      /(\*{1,2}|_{1,2})(?![\s*_])([^\n]{1,500}?)(?<!\s)\1(?!\w)/y,
      plain,
      start,
    );
    const end = start + (match?.[0].length ?? 0);
    if (!match || end > limit) return undefined;
    const width = match[1]?.length ?? 1;
    const inner = { start: start + width, end: end - width };
    return element(start, inner, end, () => prose(inner.start, inner.end));
  }

  function bullet(start: number): number | undefined {
    const match = matchAt(/(?<=(?:^|[\r\n])[ \t]*)(?:[-*+]|#{1,6}|\d{1,2}[.)]) /y, plain, start);
    if (!match || comment.style === 'doc') return undefined;
    listener.boundary();
    return start + match[0].length;
  }

  /** Reads the markup that starts here, if any, and returns where it ends. */
  function markup(start: number, limit: number): number | undefined {
    const first = plain.charAt(start);
    if (first === '{') return inlineTag(start, limit);
    if (first === '`') return backticks(start, limit);
    if (first === '<') return html(start, limit);
    if (first === '@') return isDoc ? blockTag(start, limit) : undefined;
    if (first === '[') return markdown ? markdownLink(start, limit) : undefined;
    if (first > '9' && first !== '_') return undefined;
    return bullet(start) ?? (markdown ? emphasis(start, limit) : undefined);
  }

  function prose(from: number, limit: number): void {
    let position = from;
    for (;;) {
      const match = matchAt(NEXT_TOKEN, plain, position);
      if (!match || match.index >= limit) return;
      const gap = match.index - position > 1 ? plain.slice(position, match.index) : '';
      if (/[\r\n][^\r\n]+[\r\n]|\n[\r\n]|\r\r/.test(gap)) listener.boundary();
      const after = depth < MAX_NESTING ? markup(match.index, limit) : undefined;
      const text = match[0].slice(0, limit - match.index);
      if (after === undefined) emit(text, match.index, 'prose');
      position = after ?? match.index + text.length;
    }
  }

  let position = 0;
  for (const { start, end } of sampleLines(comment, plain)) {
    prose(position, start);
    // Commented-out code keeps its tokens: a TODO beside it is still a TODO.
    listener.sample(at(start, end), () => (markdown ? undefined : verbatim(start, end, 'code')));
    position = end;
  }
  prose(position, plain.length);
}
