/** Pairs the declarations of two snapshots through renames, changed signatures and moves. */
import { parseDoc } from '../doc/parse.ts';
import { bodyTokens } from '../java/code.ts';
import { isType, type Declaration, type JavaFile } from '../java/model.ts';
import { parameterTypes } from '../java/types.ts';
import { bestPairs, groupBy, memo, overlap } from '../text/collections.ts';
import { partsOf } from '../text/words.ts';

export interface Pair {
  readonly before: Declaration;
  readonly after: Declaration;
  /** Paired by something equal and unique, not by resemblance. Only this can make a fix safe. */
  readonly certain: boolean;
}

export interface Pairing {
  readonly before: JavaFile;
  readonly after: JavaFile;
  readonly byAfter: ReadonlyMap<Declaration, Pair>;
  readonly byBefore: ReadonlyMap<Declaration, Pair>;
}

/** What two declarations must share. One that has no such key takes no part. */
type Key = (declaration: Declaration) => string | undefined;

// A constructor takes its name from its class, and keeps its identity when that is renamed.
const name: Key = (d) =>
  d.kind === 'constructor' ? '' : `${isType(d) ? 'type' : d.kind} ${d.name}`;
const shape = memo((d: Declaration) =>
  isType(d) ? 'type' : `${d.kind}(${parameterTypes(d).join()})`,
);
const kind: Key = (d) => (isType(d) ? 'type' : d.kind);
const source: Key = memo((d) => d.file.text.slice(d.doc?.start ?? d.start, d.end));

/** `{@inheritDoc}` and "Getter." tell no declaration from another. */
const doc = memo((d: Declaration) => {
  const words = d.doc && parseDoc(d.doc).units.flatMap((unit) => unit.tokens.map((t) => t.text));
  return words && words.length >= 3 ? words.join(' ') : undefined;
});

/** The doc comment as it is before and after its declaration's names are mended, if it says much. */
const docOfAnyNames = memo((d: Declaration) => {
  const units = d.doc ? parseDoc(d.doc).units : [];
  const own = [d.name, ...units.flatMap(({ kind, name }) => (kind === 'param' ? [name] : []))];
  const tokens = units.flatMap((unit) => unit.tokens);
  if (tokens.filter(({ role }) => role === 'prose').length < 8) return undefined;
  return tokens
    .map(({ text, role }) => (role !== 'prose' && own.includes(text) ? own.indexOf(text) : text))
    .join(' ');
});

/** The body with the declaration's own names left out. One as short as `{ return 0; }` is no key. */
const body = memo((d: Declaration) => {
  const own = [d.name, ...d.parameters.map((parameter) => parameter.name)];
  const tokens = bodyTokens(d);
  if (tokens.length < 5 || !tokens.some((token) => token.kind === 'identifier')) return undefined;
  return tokens.map(({ text }) => (own.includes(text) ? own.indexOf(text) : text)).join(' ');
});

function all(...keys: Key[]): Key {
  return memo((declaration) => {
    let joined = '';
    for (const key of keys) {
      const value = key(declaration);
      if (value === undefined) return undefined;
      joined += `${value}\0`;
    }
    return joined;
  });
}

/**
 * Strongest first. A doc comment that went to a new overload takes its baseline along, so the same
 * name and doc comes before the same signature.
 */
const AMONG_SIBLINGS: readonly Key[] = [
  source,
  all(name, shape, doc),
  all(name, doc),
  all(name, shape),
];
const RENAMED: readonly Key[] = [
  all(shape, doc, body),
  all(shape, body),
  all(kind, doc),
  all(shape, docOfAnyNames),
];
const MOVED: readonly Key[] = [all(name, shape, doc), all(name, shape, body), all(name, doc)];

/** Resemblance is quadratic, and means little where this many siblings changed at once. */
const MAX_COMPARISONS = 10_000;

const pairingsTo = new WeakMap<JavaFile, (before: JavaFile) => Pairing>();

/** Remembered for as long as both files live. */
export function pairingOf(before: JavaFile, after: JavaFile): Pairing {
  const pair = pairingsTo.get(after) ?? memo((each: JavaFile) => pairDeclarations(each, after));
  pairingsTo.set(after, pair);
  return pair(before);
}

/** Snapshots live long, and each would otherwise keep its pairing with all that came before it. */
export function forgetPairingsTo(after: JavaFile): void {
  pairingsTo.delete(after);
}

export function pairDeclarations(before: JavaFile, after: JavaFile): Pairing {
  const byAfter = new Map<Declaration, Pair>();
  const byBefore = new Map<Declaration, Pair>();
  const owners: Pair[] = [];
  const free = (d: Declaration): boolean => !byBefore.has(d) && !byAfter.has(d);

  function pair(old: Declaration, current: Declaration, certain: boolean): void {
    const made = { before: old, after: current, certain };
    byBefore.set(old, made);
    byAfter.set(current, made);
    if (old.members.length > 0 && current.members.length > 0) owners.push(made);
  }

  function byKey(olds: Siblings, news: Siblings, key: Key, inOrder = false): void {
    const [left, right] = [olds.filter(free), news.filter(free)];
    if (left.length === 0 || right.length === 0) return;
    const candidates = groupBy(left, key);
    for (const [value, group] of groupBy(right, key)) {
      const matches = value === undefined ? undefined : candidates.get(value);
      if (matches?.length !== group.length || (group.length > 1 && !inOrder)) continue;
      group.forEach((current, index) => pair(matches[index] ?? current, current, true));
    }
  }

  function byResemblance(olds: Siblings, news: Siblings): void {
    const [left, right] = [olds.filter(free), news.filter(free)];
    if (left.length * right.length > MAX_COMPARISONS) return;
    const candidates = left
      .flatMap((a) => right.map((b) => ({ a, b, score: resemblance(a, b) })))
      .filter(({ score }) => score >= LEAST_RESEMBLANCE);
    for (const [old, current] of bestPairs(candidates)) pair(old, current, false);
  }

  const leftovers: (readonly [Siblings, Siblings])[] = [];
  function siblings(olds: Siblings, news: Siblings): void {
    for (const key of AMONG_SIBLINGS) byKey(olds, news, key, true);
    byKey(olds, news, name);
    for (const key of RENAMED) byKey(olds, news, key);
    leftovers.push([olds, news]);
  }
  function descend(): void {
    for (let next = owners.pop(); next; next = owners.pop()) {
      siblings(next.before.members, next.after.members);
    }
  }

  const top = (file: JavaFile): Siblings => file.declarations.filter(({ owner }) => !owner);
  siblings(top(before), top(after));
  descend();
  // A type must find its renamed self before its members can be said to have left it.
  for (const [olds, news] of leftovers) {
    byResemblance(olds.filter(isType), news.filter(isType));
    descend();
  }
  for (const key of MOVED) {
    byKey(before.declarations, after.declarations, key);
    descend();
  }
  for (const [olds, news] of leftovers) {
    byResemblance(olds, news);
    descend();
  }
  return { before, after, byAfter, byBefore };
}

type Siblings = readonly Declaration[];

const traits = memo((d: Declaration) => ({
  name: new Set(partsOf(d.name)),
  signature: new Set([
    `:${d.type}`,
    ...d.parameters.flatMap(({ name, type }) => [name, `(${type}`]),
  ]),
  doc: new Set(doc(d)?.split(' ')),
  content: new Set(
    isType(d)
      ? d.members.filter((member) => member.kind !== 'constructor').map((member) => member.name)
      : bodyTokens(d).flatMap((token) => (token.kind === 'symbol' ? [] : [token.text])),
  ),
}));

/** Half of what could be alike is. */
const LEAST_RESEMBLANCE = 0.5;

function resemblance(a: Declaration, b: Declaration): number {
  if (kind(a) !== kind(b)) return 0;
  const [x, y] = [traits(a), traits(b)];
  const weighted = (
    [
      [x.name, y.name, 2],
      [x.signature, y.signature, 1],
      [x.doc, y.doc, 3],
      [x.content, y.content, 3],
    ] as const
  ).filter(([left, right]) => left.size + right.size > 0);
  const total = weighted.reduce((sum, [, , weight]) => sum + weight, 0);
  const alike = weighted.reduce((sum, [l, r, weight]) => sum + weight * overlap(l, r), 0);
  return alike / Math.max(total, 4) + (name(a) === name(b) ? 0.15 : 0);
}
