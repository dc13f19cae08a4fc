/** Finds the documented methods whose code differs between two versions of a file. */
import { pairDeclarations } from '../../server/change/pairing.ts';
import { parameterChanges } from '../../server/change/parameters.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { tokensOf } from '../../server/java/code.ts';
import { isCallable, type Declaration } from '../../server/java/model.ts';
import type { JavaParser } from '../../server/java/parser.ts';
import { alignUnits, type Fate } from '../match.ts';
import { callableEnd, wrapInClasses } from '../snippets.ts';

export interface MethodChange {
  /** The doc comment and the declaration, as they stood. */
  readonly before: string;
  readonly after: string;
  /** What became of each unit of the old comment. Absent where the comment did not change. */
  readonly units?: readonly Fate[];
}

export interface Outline {
  readonly text: string;
  /** The text from each doc comment up to the next, with its offset. */
  readonly sections: ReadonlyMap<string, number>;
}

/** Most sections are the same in both versions, and comparing them is far cheaper than a parse. */
export function outline(text: string): Outline {
  const sections = new Map<string, number>();
  for (let start = text.indexOf('/**'); start >= 0;) {
    const next = text.indexOf('/**', start + 3);
    sections.set(text.slice(start, next < 0 ? undefined : next), start);
    start = next;
  }
  return { text, sections };
}

function snippetsOnlyIn({ text, sections }: Outline, other: Outline): string[] {
  return [...sections].flatMap(([section, start]) => {
    const close = other.sections.has(section) ? -1 : section.indexOf('*/', 3);
    const end = close < 0 ? undefined : callableEnd(text, start + close + 2);
    return end === undefined ? [] : [text.slice(start, end)];
  });
}

/** The snippets whose code, white space aside, is not among the others'. */
function withOtherCode(snippets: readonly string[], others: readonly string[]): string[] {
  const code = (snippet: string): string =>
    snippet.slice(snippet.indexOf('*/', 3)).replace(/\s+/g, '');
  const known = new Set(others.map(code));
  return snippets.filter((snippet) => !known.has(code(snippet)));
}

export function methodChanges(parser: JavaParser, before: Outline, after: Outline): MethodChange[] {
  const touched = snippetsOnlyIn(before, after);
  const written = touched.length > 0 ? snippetsOnlyIn(after, before) : [];
  const [olds, news] = [withOtherCode(touched, written), withOtherCode(written, touched)];
  if (olds.length === 0 || news.length === 0) return [];

  const pairing = pairDeclarations(
    parser.file(wrapInClasses(olds)),
    parser.file(wrapInClasses(news)),
  );
  return [...pairing.byAfter.values()].flatMap((pair) => {
    const { before: old, after: current } = pair;
    if (!isCallable(current) || !old.doc || !current.doc || old.damaged || current.damaged)
      return [];
    if (sameTokens(old, current)) return [];
    const units =
      old.doc.text === current.doc.text
        ? undefined
        : alignUnits(
            parseDoc(old.doc).units,
            parseDoc(current.doc).units,
            parameterChanges(pair).renamed,
          );
    const before = old.file.text.slice(old.doc.start, old.end);
    return [{ before, after: current.file.text.slice(current.doc.start, current.end), units }];
  });
}

function sameTokens(a: Declaration, b: Declaration): boolean {
  if (a.file.comments.length === 1 && b.file.comments.length === 1) return false;
  const [left, right] = [tokensOf(a), tokensOf(b)];
  return left.length === right.length && left.every(({ text }, i) => text === right[i]?.text);
}
