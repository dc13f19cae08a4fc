/** What became of each parameter. A type parameter goes by its name in a tag, `<T>`. */
import type { Declaration, Parameter } from '../java/model.ts';
import { bestPairs, memo, overlap } from '../text/collections.ts';
import { partsOf } from '../text/words.ts';
import { substitutions } from './code-diff.ts';
import type { Pair } from './pairing.ts';

export interface Rename {
  readonly to: string;
  /** Position and type are unchanged, and nothing suggests another reading. */
  readonly certain: boolean;
}

export interface ParameterChanges {
  readonly renamed: ReadonlyMap<string, Rename>;
  readonly added: readonly string[];
}

/** The names that `@param` tags may have, in the order that the tags should. */
export const documentedNames = memo(
  ({ typeParameters, parameters }: Declaration): readonly string[] => [
    ...typeParameters.map(({ name }) => `<${name}>`),
    ...parameters.map(({ name }) => name),
  ],
);

export const parameterChanges = memo((pair: Pair): ParameterChanges => {
  const { before, after } = pair;
  const variables = renames(pair, before.typeParameters, after.typeParameters, new Map());
  const values = renames(pair, before.parameters, after.parameters, variables);
  const renamed = new Map(values);
  for (const [name, { to, certain }] of variables) {
    renamed.set(`<${name}>`, { to: `<${to}>`, certain });
  }
  const accounted = new Set([
    ...documentedNames(before),
    ...[...renamed.values()].map((r) => r.to),
  ]);
  return { renamed, added: documentedNames(after).filter((name) => !accounted.has(name)) };
});

function renames(
  pair: Pair,
  olds: readonly Parameter[],
  news: readonly Parameter[],
  typeVariables: ReadonlyMap<string, Rename>,
): Map<string, Rename> {
  const gone = olds.filter((old) => !news.some(({ name }) => name === old.name));
  const come = news.filter((current) => !olds.some(({ name }) => name === current.name));
  const sameType = (a: Parameter, b: Parameter): boolean =>
    a.type
      .replace(/[\p{L}\p{N}_$]+/gu, (word) => typeVariables.get(word)?.to ?? word)
      .replace('...', '[]') === b.type.replace('...', '[]');
  const samePlace = (a: Parameter, b: Parameter): boolean => olds.indexOf(a) === news.indexOf(b);
  /** Evidence from the names and from the body, which tells a rename from a swap. */
  const kinship = (a: Parameter, b: Parameter): number =>
    2 * nameOverlap(a.name, b.name) + (substitutions(pair).get(a.name)?.has(b.name) ? 1.5 : 0);

  const likely = olds.length === news.length || (gone.length === 1 && come.length === 1);
  const candidates = gone
    .flatMap((a) =>
      come.map((b) => {
        const score = Number(sameType(a, b)) + Number(samePlace(a, b)) + kinship(a, b);
        return { a, b, score: score + (likely ? 0.5 : 0) };
      }),
    )
    .filter(({ score }) => score >= 1.5);

  return new Map(
    [...bestPairs(candidates)].map(([a, b]) => {
      const rivals = [
        ...come.filter((other) => other !== b && sameType(a, other)).map((o) => kinship(a, o)),
        ...gone.filter((other) => other !== a && sameType(other, b)).map((o) => kinship(o, b)),
      ];
      // Where the count changed, position alone does not say which of its like a parameter became.
      const contested = rivals.some((rival) =>
        olds.length === news.length ? rival > kinship(a, b) : rival >= kinship(a, b),
      );
      return [a.name, { to: b.name, certain: sameType(a, b) && samePlace(a, b) && !contested }];
    }),
  );
}

/** Shared sub-tokens, where an abbreviation such as `w` or `conf` counts for its word. */
function nameOverlap(a: string, b: string): number {
  const [left, right] = [partsOf(a), partsOf(b)];
  const expanded = left.map(
    (part) => right.find((other) => other.startsWith(part) || part.startsWith(other)) ?? part,
  );
  return overlap(new Set(expanded), new Set(right));
}
