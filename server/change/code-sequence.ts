/** A change as one run of code tokens, each with what happened to it and where it stands. */
import { tokensOf } from '../java/code.ts';
import type { CodeToken } from '../java/lexer.ts';
import type { Declaration } from '../java/model.ts';
import { memo } from '../text/collections.ts';
import { hunksBetween } from '../text/hunks.ts';
import type { Pair } from './pairing.ts';

export type Fate = 'KEEP' | 'INSERT' | 'DEL' | 'UPDATEFROM' | 'UPDATETO';
export type Region = 'modifiers' | 'result' | 'name' | 'parameters' | 'thrown' | 'return' | 'body';

export interface PlacedToken extends CodeToken {
  readonly region: Region;
  /** In the parameter list, the name of the parameter that the token belongs to. */
  readonly parameter?: string;
}

export interface EditedToken extends PlacedToken {
  readonly fate: Fate;
}

export function isOld({ fate }: EditedToken): boolean {
  return fate === 'DEL' || fate === 'UPDATEFROM';
}

export function isNew({ fate }: EditedToken): boolean {
  return fate === 'INSERT' || fate === 'UPDATETO';
}

/** Spelled out here and below, since a spread that adds a key is several times slower. */
function placed(
  { kind, text, start, end }: CodeToken,
  region: Region,
  parameter?: string,
): PlacedToken {
  return { kind, text, start, end, region, parameter };
}

export const placedTokens = memo((declaration: Declaration): PlacedToken[] => {
  const { nameSpan, bodyStart, parameters, type = '' } = declaration;
  const typeWords = new Set(type.match(/[\w$]+|\S/g));
  let [returning, depth, parameter] = [false, 0, 0];
  return tokensOf(declaration).map((token, index, all): PlacedToken => {
    const { start, text } = token;
    if (start < nameSpan.start) return placed(token, typeWords.has(text) ? 'result' : 'modifiers');
    if (start < nameSpan.end) return placed(token, 'name');
    if (start >= bodyStart) {
      returning = text === 'return' || (returning && all[index - 1]?.text !== ';');
      return placed(token, returning ? 'return' : 'body');
    }
    if (text === '(') depth++;
    if (depth === 0) return placed(token, 'thrown');
    if (text === ')') depth--;
    const name = parameters[parameter]?.name;
    if (text === name) parameter++;
    return placed(token, 'parameters', name);
  });
});

/** The signature and the body are compared apart, so that neither borrows the other's tokens. */
export const codeSequence = memo(({ before, after }: Pair): EditedToken[] =>
  [true, false].flatMap((header) => {
    const part = (declaration: Declaration): PlacedToken[] =>
      placedTokens(declaration).filter(({ start }) => start < declaration.bodyStart === header);
    return merged(part(before), part(after));
  }),
);

function merged(old: readonly PlacedToken[], current: readonly PlacedToken[]): EditedToken[] {
  const texts = (tokens: readonly PlacedToken[]): string[] => tokens.map(({ text }) => text);
  const sequence: EditedToken[] = [];
  const add = (tokens: readonly PlacedToken[], fate: Fate): void => {
    for (const { kind, text, start, end, region, parameter } of tokens) {
      sequence.push({ kind, text, start, end, region, parameter, fate });
    }
  };
  let position = 0;
  for (const { from, to, at, insert } of hunksBetween(texts(old), texts(current))) {
    add(current.slice(position, at), 'KEEP');
    position = at + insert.length;
    add(old.slice(from, to), insert.length > 0 ? 'UPDATEFROM' : 'DEL');
    add(current.slice(at, position), to > from ? 'UPDATETO' : 'INSERT');
  }
  add(current.slice(position), 'KEEP');
  return sequence;
}
