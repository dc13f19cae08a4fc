/** The lines of a comment that are code rather than prose, where lines alone decide that. */
import { KEYWORDS, type Comment } from '../java/lexer.ts';
import type { Span } from '../text/span.ts';

interface Line extends Span {
  readonly content: string;
  /** The white space between the `///` and the content, in columns. */
  readonly indent: number;
}

/** Spans are relative to the comment, and each runs from content to content. */
export function sampleLines(comment: Comment, plain: string): Span[] {
  if (comment.style === 'doc') return [];
  const lines = [...plain.matchAll(/\S[^\r\n]*/g)].map(({ 0: found, index: start }): Line => {
    const content = found.trimEnd();
    const margin = comment.style === 'markdown' ? comment.text.lastIndexOf('///', start - 3) : -1;
    const indent = margin < 0 ? '' : comment.text.slice(margin + 3, start).replaceAll('\t', '    ');
    return { start, end: start + content.length, content, indent: indent.length };
  });
  return comment.style === 'markdown'
    ? markdownBlocks(lines, plain)
    : lines.filter((line) => looksLikeCode(line.content));
}

/** CommonMark's fenced and indented code blocks. */
function markdownBlocks(lines: readonly Line[], plain: string): Span[] {
  const base = lines.reduce((least, line) => Math.min(least, line.indent), Infinity);
  const blocks: Span[] = [];
  let fence: { readonly marks: string; readonly start: number } | undefined;
  let previousEnd = 0;
  for (const line of lines) {
    const marks = /^(?:`{3,}(?!.*`)|~{3,})/.exec(line.content)?.[0];
    if (fence) {
      if (marks === line.content && marks.startsWith(fence.marks)) {
        blocks.push({ start: fence.start, end: line.end });
        fence = undefined;
      }
    } else if (marks) {
      fence = { marks, start: line.start };
    } else if (line.indent >= base + 4) {
      const afterBlank = /(?:\r\n?|\n)[^\n\r]+[\r\n]/.test(plain.slice(previousEnd, line.start));
      if (previousEnd === 0 || afterBlank || blocks.at(-1)?.end === previousEnd) blocks.push(line);
    }
    previousEnd = line.end;
  }
  if (fence) blocks.push({ start: fence.start, end: previousEnd });
  return blocks;
}

const STATEMENT =
  /[;{]$|^\}|^[\w.]+\(.*[,(+)]$|^\.\w+\(|^@[A-Z]\w*(?:\(.*)?$|^(?:if|for|while) ?\(.*[)&|]$/;

/** Commented-out code is shaped like a statement and has no run of three ordinary words. */
function looksLikeCode(line: string): boolean {
  const code = line.split(/\s\/\//, 1)[0]?.trimEnd() ?? '';
  if (!STATEMENT.test(code)) return false;
  let run = 0;
  for (const word of code.replace(/"[^"]*"/g, '""').split(/\s+/)) {
    run = /^\p{L}[\p{Ll}']*,?$/u.test(word) && !KEYWORDS.has(word) ? run + 1 : 0;
    if (run === 3) return false;
  }
  return true;
}
