/** Where a comment names an identifier, as opposed to using the same letters for something else. */
import { plainText, type Doc, type Token, type Unit } from '../doc/model.ts';
import { contains, firstFrom } from '../text/span.ts';
import type { UnitEdit } from './report.ts';

export interface Occurrence {
  readonly unit: Unit;
  readonly index: number;
  readonly token: Token;
  /** The text that runs up to the token and on from it, as far as the first space. */
  readonly before: string;
  readonly after: string;
}

export function occurrences(doc: Doc, name: string): Occurrence[] {
  if (!doc.plain.includes(name)) return [];
  return doc.units.flatMap((unit) =>
    unit.tokens.flatMap((token, index) => {
      if (token.text !== name || (unit.kind === 'sample' && token.role !== 'link')) return [];
      const nearest = unit.mentions[firstFrom(unit.mentions, token.start + 1) - 1];
      const within = nearest && contains(nearest, token) ? nearest : undefined;
      const from = Math.max(within?.start ?? unit.start, token.start - 80);
      const to = Math.min(within?.end ?? unit.end, token.end + 80);
      const before = plainText(doc, from, token.start).split(/\s/).at(-1) ?? '';
      const after = plainText(doc, token.end, to).split(/\s/)[0] ?? '';
      return [{ unit, index, token, before, after }];
    }),
  );
}

export function renaming({ unit, index }: Occurrence, name: string): UnitEdit {
  return { unit, from: index, to: index + 1, words: [name] };
}

/* eslint-disable regexp/no-super-linear-move -- These read at most 80 characters. */

/** In quotes, a path, an option, a placeholder or an annotation, a name is data. */
export function isData({ before, after }: Occurrence): boolean {
  return /["'@$\\]|\{$|(?:^|[:/])[-/]+$|\/.*\/$/.test(before) || /^(?:["']|\/.*\/|:\/)/.test(after);
}

/** A member of something else, as in `other.size` or `Other#size`. */
export function qualifierOf({ before }: Occurrence): string | undefined {
  return /([^.#:(,<!]*)(?:(?<!\.)\.|#|::)$/.exec(before)?.[1];
}

/** As in "the {@code name} attribute", where the next word says what else is meant. */
export function namesSomethingElse({ unit, index }: Occurrence): boolean {
  return /^(?:property|attribute|header|element|column|option|annotation|tag|keyword)$/.test(
    unit.tokens[index + 1]?.text ?? '',
  );
}
