/** Turns edits of a unit's tokens into the least edits of the text. */
import { findComments } from '../java/lexer.ts';
import { applyEdits, type TextEdit } from '../text/edit.ts';
import { byStart, contains, type Span } from '../text/span.ts';
import { capitalised, isCapitalised, isCompound, isWord } from '../text/words.ts';
import { plainText, type Doc, type Token, type Unit } from './model.ts';
import { spaceBetween, spell } from './spelling.ts';
import type { TokenEdit } from './token-edit.ts';

/**
 * Markup, margins and line ends outside the edited words stay as they are. `identifiers` are the
 * spellings that lower-cased words may take. Nothing, if the edits would break the comment.
 */
export function renderEdits(
  doc: Doc,
  unit: Unit,
  edits: readonly TokenEdit[],
  identifiers: Iterable<string> = [],
): TextEdit[] | undefined {
  const result = uncheckedEdits(doc, unit, edits, identifiers);
  return keepsCommentWhole(doc, result) ? result : undefined;
}

/** For a fix of many units, which are then checked together. */
export function uncheckedEdits(
  doc: Doc,
  unit: Unit,
  edits: readonly TokenEdit[],
  identifiers: Iterable<string>,
): TextEdit[] {
  const known = [...identifiers, ...unit.tokens.slice(1).map(({ text }) => text)];
  const writes: TextEdit[] = [];
  const deleted: Token[] = [];
  for (const edit of edits) {
    const replaced = unit.tokens.slice(edit.from, edit.to);
    const words = spellWords(doc, unit, edit, known);
    if (replaced.length === 0) {
      if (words.length > 0) writes.push(insertion(doc, unit, edit.from, words));
    } else if (words.length === 0) {
      deleted.push(...replaced);
    } else {
      writes.push(...replacement(doc, unit, edit.from, replaced, words, deleted));
    }
    writes.push(...movedCapital(unit, edit, edits));
  }
  return [...writes, ...deletions(doc, unit, deleted, writes)]
    .filter(({ start, end, text }) => text !== plainText(doc, start, end))
    .sort(byStart);
}

/** The comment must stay one comment, and gain no `\u`, which javac reads even there. */
export function keepsCommentWhole({ comment }: Doc, edits: readonly TextEdit[]): boolean {
  if (edits.some((edit, index) => edit.start < (edits[index - 1]?.end ?? comment.start))) {
    return false;
  }
  const text = applyEdits(comment.text, edits, comment.start);
  const [only] = findComments(`${text}\n;`);
  const escapes = (source: string): number => source.split('\\u').length;
  return (
    only?.text === text && only.style === comment.style && escapes(text) <= escapes(comment.text)
  );
}

function opensWithCapital(unit: Unit): boolean {
  const first = unit.tokens[firstWord(unit)];
  return first?.role === 'prose' && isCapitalised(first.text) && !isCompound(first.text);
}

function firstWord(unit: Unit): number {
  return unit.tokens.findIndex(({ role }) => role !== 'name');
}

/** A sentence's capital passes to the word that now opens it. */
function movedCapital(unit: Unit, edit: TokenEdit, all: readonly TokenEdit[]): TextEdit[] {
  const next = unit.tokens[edit.to];
  if (edit.from !== firstWord(unit) || !opensWithCapital(unit) || next?.role !== 'prose') return [];
  if (isCompound(next.text) || all.some((other) => other !== edit && other.from === edit.to)) {
    return [];
  }
  const { start, end, text } = next;
  if (edit.words.length === 0 && edit.to > edit.from)
    return [{ start, end, text: capitalised(text) }];
  const displaced = edit.from === edit.to && /^\p{Lu}\p{Ll}*$/u.test(text) && text !== 'I';
  return displaced && edit.words.length > 0 ? [{ start, end, text: text.toLowerCase() }] : [];
}

/** New words are code only where they replace code or land inside it. */
function roleAt(doc: Doc, unit: Unit, { from, to }: Omit<TokenEdit, 'words'>): Token['role'] {
  const [before, after] = [unit.tokens[from - 1], unit.tokens[from]];
  if (after && to > from) return after.role;
  return before?.role === after?.role && before && after && isBare(doc, before, after)
    ? before.role
    : 'prose';
}

/** Whether only white space and margins lie between two spans. */
function isBare(doc: Doc, left: Span, right: Span): boolean {
  return plainText(doc, left.end, right.start).trim() === '';
}

const ESCAPES = new Map(
  Object.entries({
    '<': '&lt;',
    '>': '&gt;',
    '&': '&amp;',
    '@': '&#64;',
    '{': '&#123;',
    '}': '&#125;',
  }),
);

function spellWords(doc: Doc, unit: Unit, edit: TokenEdit, known: readonly string[]): string[] {
  const oneForOne = edit.words.length === edit.to - edit.from;
  return edit.words.map((word, index) => {
    const at = edit.from + (oneForOne ? index : 0);
    const role = roleAt(doc, unit, { from: at, to: edit.to });
    const replaced = at < edit.to && (oneForOne || index === 0) ? unit.tokens[at] : undefined;
    const opensSentence = index === 0 && edit.from === firstWord(unit) && opensWithCapital(unit);
    const text = spell(word, { replaced, role, opensSentence, known });
    if (doc.comment.style === 'markdown') {
      return role === 'prose' ? text.replace(/[<[\]`*@{}\\]/g, '\\$&') : text.replaceAll('`', "'");
    }
    if (doc.comment.style !== 'doc' || !/[<>@{}&]/.test(text)) return text;
    const special =
      role === 'prose' || isInHtml(doc, unit.tokens[at]) ? /[<>@{}]|&(?![#\w]+;)/g : /[{}]/g;
    return text.replace(special, (mark) => ESCAPES.get(mark) ?? mark);
  });
}

function isInHtml(doc: Doc, token: Token | undefined): boolean {
  const element = token && doc.elements.find(({ inner }) => contains(inner, token));
  return element !== undefined && plainText(doc, element.start, element.start + 1) === '<';
}

function phrase(words: readonly string[], role: Token['role']): string {
  return words.reduce(
    (text, word, index) =>
      text + (spaceBetween(words[index - 1] ?? '', word, role) ? ' ' : '') + word,
  );
}

function insertion(doc: Doc, unit: Unit, index: number, words: readonly string[]): TextEdit {
  const [before, after] = [unit.tokens[index - 1], unit.tokens[index]];
  const role = roleAt(doc, unit, { from: index, to: index });
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const text = phrase(words, role);
  // Words go outside the markup that ends or begins here, unless it holds both neighbours.
  const outside = (token: Token, other?: Token): Span =>
    doc.elements.findLast(
      (element) =>
        contains(element, token) &&
        contains(unit, element) &&
        !(other && contains(element, other)) &&
        !(unit.kind === 'return' && element.start === unit.start),
    ) ?? token;
  if (!before) {
    const start = after ? outside(after).start : unit.end;
    const spaced = after ? text + (spaceBetween(last, after.text, role) ? ' ' : '') : ` ${text}`;
    return { start, end: start, text: spaced };
  }
  const start = outside(before, after).end;
  const glued = after && /\S/.test(plainText(doc, start, start + 1));
  const lead = spaceBetween(before.text, first, role) ? ' ' : '';
  const trail = glued && spaceBetween(last, after.text, role) ? ' ' : '';
  return { start, end: start, text: lead + text + trail };
}

/** Writes the words over the first stretch that no markup or line end breaks, and drops the rest. */
function replacement(
  doc: Doc,
  unit: Unit,
  from: number,
  replaced: readonly Token[],
  words: readonly string[],
  deleted: Token[],
): TextEdit[] {
  const sameShape = (token: Token, index: number): boolean =>
    isWord(token.text) === isWord(words[index] ?? '');
  if (replaced.length === words.length && replaced.every(sameShape)) {
    return replaced.map(({ start, end }, index) => ({ start, end, text: words[index] ?? '' }));
  }
  const broken = replaced.findIndex((token, index) =>
    /[^ \t]/.test(plainText(doc, replaced[index - 1]?.end ?? token.start, token.start)),
  );
  const count = broken < 0 ? replaced.length : broken;
  deleted.push(...replaced.slice(count));
  const [head, tail] = [replaced[0], replaced[count - 1]];
  if (!head || !tail) return [];
  const [before, after] = [unit.tokens[from - 1], unit.tokens[from + replaced.length]];
  let { start } = head;
  let text = phrase(words, head.role);
  if (before && head.role === 'prose') {
    const wanted = spaceBetween(before.text, words[0] ?? '', 'prose');
    if (wanted && !isWord(head.text) && before.end === start) text = ` ${text}`;
    if (!wanted && !isWord(words[0] ?? '') && plainText(doc, before.end, start) === ' ') start--;
  }
  const last = words.at(-1) ?? '';
  if (
    after?.start === tail.end &&
    !isWord(tail.text) &&
    spaceBetween(last, after.text, head.role)
  ) {
    text += ' ';
  }
  return [{ start, end: tail.end, text }];
}

/** Deletes tokens, the markup that they leave empty, and the white space that is then too much. */
function deletions(
  doc: Doc,
  unit: Unit,
  tokens: readonly Token[],
  writes: readonly TextEdit[],
): TextEdit[] {
  if (tokens.length === 0) return [];
  const gone = new Set(tokens);
  const emptied = doc.elements.filter((element) => {
    const inside = contains(unit, element) ? unit.tokens.filter((t) => contains(element, t)) : [];
    const written = writes.some((write) => contains(element.inner, write));
    return inside.length > 0 && inside.every((token) => gone.has(token)) && !written;
  });
  const runs: Span[] = [];
  for (const span of [...tokens, ...emptied].sort(byStart)) {
    const last = runs.at(-1);
    const joined = last && (span.start <= last.end || isBare(doc, last, span)) ? runs.pop() : span;
    runs.push({ start: joined?.start ?? span.start, end: Math.max(span.end, joined?.end ?? 0) });
  }
  return runs.map((run) => withSurplusSpace(doc, unit, run, writes));
}

function withSurplusSpace(doc: Doc, unit: Unit, run: Span, writes: readonly TextEdit[]): TextEdit {
  const source = (start: number, end: number): string =>
    doc.comment.text.slice(start - doc.comment.start, end - doc.comment.start);
  const [head, tail] = [plainText(doc, unit.start, run.start), plainText(doc, run.end, unit.end)];
  const left = unit.start + head.trimEnd().length;
  const right = unit.end - tail.trimStart().length;
  const breaks = (start: number, end: number): boolean => /[\r\n]/.test(plainText(doc, start, end));
  const keepLeft = { start: run.start, end: right, text: '' };
  const keepRight = { start: left, end: run.end, text: '' };
  if (left === unit.start) return keepLeft;
  if (right === unit.end) return keepRight;
  if (left === run.start && right === run.end) {
    const [before, after] = [head.slice(-1), tail.charAt(0)];
    const written = writes.some(({ start, end }) => end === run.start || start === run.end);
    return { ...keepLeft, text: isWord(after) && (isWord(before) || written) ? ' ' : '' };
  }
  if (right === run.end) return isWord(tail) ? keepLeft : keepRight;
  if (left === run.start) return /[([>]$/.test(head) ? keepLeft : keepRight;
  // Both sides have space. Keep the side that breaks the line, or a break from inside the run.
  if (breaks(run.end, right)) return keepRight;
  const inner = [...plainText(doc, run.start, run.end).matchAll(/[\r\n]\s*/g)].at(-1);
  if (!inner || breaks(left, run.start)) return keepLeft;
  const margin = run.start + inner.index;
  return { start: left, end: right, text: source(margin, margin + inner[0].length) };
}
