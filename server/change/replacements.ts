/** The identifiers and literals that a change put in the place of others. */
import { identifiersOf } from '../java/code.ts';
import { codeTokens, type CodeToken } from '../java/lexer.ts';
import type { Declaration } from '../java/model.ts';
import { simpleName } from '../java/types.ts';
import { bestPairs, memo, overlap } from '../text/collections.ts';
import { hunksBetween } from '../text/hunks.ts';
import { isCapitalised, partsOf } from '../text/words.ts';
import { bodyEdits } from './code-diff.ts';
import type { Pair } from './pairing.ts';
import { parameterChanges } from './parameters.ts';

export interface Replacement {
  readonly from: string;
  readonly to: string;
  readonly site: 'name' | 'result' | 'parameter' | 'parameterType' | 'thrown' | 'body' | 'literal';
  /** For a parameter or its type, the names that its tag may have. */
  readonly tagNames?: readonly string[];
}

export const replacementsOf = memo((pair: Pair): readonly Replacement[] => {
  const all = [...inSignature(pair), ...inBody(pair)].filter(({ from, to }) => from !== to);
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
});

function inSignature(pair: Pair): Replacement[] {
  const { before, after } = pair;
  const { renamed } = parameterChanges(pair);
  const ofParameters = before.parameters.flatMap((old): Replacement[] => {
    const name = renamed.get(old.name)?.to ?? old.name;
    const current = after.parameters.find((each) => each.name === name);
    const tagNames = [old.name, name];
    if (!current) return [];
    return [
      { from: old.name, to: name, site: 'parameter', tagNames },
      ...inTypes(old.type, current.type).map(
        (each) => ({ ...each, site: 'parameterType', tagNames }) as const,
      ),
    ];
  });
  const [was, is] = [before.thrown.map(simpleName), after.thrown.map(simpleName)];
  const thrown = aligned(
    was.filter((type) => !is.includes(type)),
    is.filter((type) => !was.includes(type)),
  );
  return [
    { from: before.name, to: after.name, site: 'name' },
    ...inTypes(before.type, after.type).map((each) => ({ ...each, site: 'result' }) as const),
    ...ofParameters,
    ...thrown.map((each) => ({ ...each, site: 'thrown' }) as const),
  ];
}

type Swap = Pick<Replacement, 'from' | 'to'>;

function inTypes(before = '', after = ''): Swap[] {
  if (before === after || after === 'void') return [];
  const names = (type: string): string[] =>
    codeTokens(type, { start: 0, end: type.length })
      .map(({ text }) => text)
      .flatMap((text, index, all) => {
        if (text === '[' || text === '...') return ['array'];
        const isQualifier = all[index + 1] === '.';
        return isQualifier || /^(?:\W|extends|super|[A-Z]\d?)$/.test(text) ? [] : [text];
      });
  // `Foo[]` reads as "array of Foo", in the order of `List<Foo>`.
  const [old = [], current = []] = [before, after].map((type) =>
    /(?:\]|\.\.\.)$/.test(type) ? ['array', ...names(type).slice(0, -1)] : names(type),
  );
  const [from = '', to = ''] = [old[0], current[0]];
  if (after.startsWith(`${from}.`)) return [{ from, to: `${from}.${to}` }];
  const containers = CONTAINER.test(from) && CONTAINER.test(to) ? [{ from, to }] : [];
  const [left, right] = [old.slice(containers.length), current.slice(containers.length)];
  const elements = hunksBetween(left, right).flatMap((hunk) =>
    aligned(left.slice(hunk.from, hunk.to), hunk.insert, true),
  );
  const unqualified = (before.match(/(?<![\w$.])(?:[\w$]+\.)+[\w$]+/g) ?? [])
    .filter((name) => !after.includes(`.${simpleName(name)}`) && current.includes(simpleName(name)))
    .map((name) => ({ from: name, to: simpleName(name) }));
  return [...containers, ...elements, ...unqualified];
}

const CONTAINER =
  /(?:array|List|Set|Map|Collection|Iterable|Iterator|Enumeration|Stream|Queue|Vector|Hashtable)$/;

/** Pairs by position where the counts agree, and otherwise by shared sub-tokens. */
function aligned(removed: readonly string[], added: readonly string[], orLast = false): Swap[] {
  if (removed.length === added.length) {
    return removed.map((from, index) => ({ from, to: added[index] ?? from }));
  }
  return alike(removed, added, orLast);
}

function alike(removed: readonly string[], added: readonly string[], orLast = false): Swap[] {
  if (removed.length * added.length > 400) return [];
  const candidates = removed
    .flatMap((a) =>
      added.map((b) => {
        const last = orLast && a === removed.at(-1) && b === added.at(-1) ? 0.01 : 0;
        return { a, b, score: overlap(new Set(partsOf(a)), new Set(partsOf(b))) + last };
      }),
    )
    .filter(({ score }) => score > 0);
  return [...bestPairs(candidates)].map(([from, to]) => ({ from, to }));
}

function inBody(pair: Pair): Replacement[] {
  const texts = (tokens: readonly CodeToken[], kind: CodeToken['kind']): string[] =>
    tokens.filter((token) => token.kind === kind).map(({ text }) => text);
  const only = (a: Declaration, b: Declaration): string[] =>
    [...identifiersOf(a)].filter((name) => !identifiersOf(b).has(name));
  const edits = bodyEdits(pair);
  const identifiers = [
    ...edits.flatMap(({ removed, added }) => {
      const [old, current] = [texts(removed, 'identifier'), texts(added, 'identifier')];
      return removed.length === added.length ? aligned(old, current) : alike(old, current);
    }),
    // A name that left the method and a like one that entered it, wherever the diff put them.
    ...alike(only(pair.before, pair.after), only(pair.after, pair.before)),
  ];
  const literals = edits.flatMap(({ removed, added }) =>
    aligned(texts(removed, 'literal'), texts(added, 'literal')),
  );
  return [
    // A type does not become a variable.
    ...identifiers
      .filter(({ from, to }) => isCapitalised(from) === isCapitalised(to))
      .map((each) => ({ ...each, site: 'body' }) as const),
    ...literals.map((each) => ({ ...each, site: 'literal' }) as const),
  ];
}
