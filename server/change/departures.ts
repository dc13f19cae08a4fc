/** What a change took from the reach of other files' links, and the types on both sides of it. */
import { enclosing, isType, type Declaration, type JavaFile } from '../java/model.ts';
import { qualifiedName } from '../java/type-names.ts';
import { parameterTypes } from '../java/types.ts';
import { groupBy, memo } from '../text/collections.ts';
import type { Pairing } from './pairing.ts';

/** A local or anonymous class, and all that is in it, has no name outside its file. */
function isReachable(declaration: Declaration): boolean {
  const [, ...owners] = enclosing(declaration);
  return [declaration, ...owners].every(({ kind }) => kind !== 'anonymous') && owners.every(isType);
}

/** All that a link can say of it. */
export const address = memo((declaration: Declaration): string => {
  const { owner, name } = declaration;
  if (isType(declaration) || !owner) return qualifiedName(declaration);
  return `${qualifiedName(owner)}#${name}(${parameterTypes(declaration).join()})`;
});

/** The types and members that a link can no longer name as it did. */
export const departures = memo(({ before, after }: Pairing): Declaration[] => {
  if (before === after || before.damaged || after.damaged) return [];
  const present = new Set(after.declarations.filter(isReachable).map(address));
  return before.declarations.filter((each) => isReachable(each) && !present.has(address(each)));
});

/** A comment that links to one of the departures has one of these strings. */
export function tellTales(pairings: readonly Pairing[]): string[] {
  const departed = pairings.flatMap(departures);
  return [...new Set(departed.map((d) => (isType(d) ? d.name : `${d.owner?.name}#`)))];
}

/** A quick test of a text, which passes all that link to one of the departures, and few others. */
export const mayLinkTo = memo((pairings: readonly Pairing[]): ((text: string) => boolean) => {
  const departed = pairings.flatMap(departures);
  const names = new Set(departed.map((d) => (isType(d) ? d.name : `${d.owner?.name}#${d.name}`)));
  const mayName = ([, type = '', member]: RegExpMatchArray): boolean =>
    type.split('.').some((part) => names.has(part) || names.has(`${part}#${member}`));
  return (text) => names.size > 0 && [...text.matchAll(REFERENCE)].some(mayName);
});

const REFERENCE =
  /(?:@(?:link\w*|value|see|throws|exception)[\s*/]+|\[)([\p{L}\p{M}\p{N}_$.]+)(?:#([\p{L}\p{M}\p{N}_$]+))?/gu;

/** The names of the types that have gone or have lost a member. A namesake's file has one. */
export function typesConcerned(pairings: readonly Pairing[]): Set<string> {
  const types = pairings.flatMap(departures).flatMap(enclosing).filter(isType);
  return new Set(types.map(({ name }) => name));
}

/** A file's types by qualified name. */
export const typesOf = memo((file: JavaFile) =>
  groupBy(
    file.declarations.filter((each) => isType(each) && isReachable(each)),
    qualifiedName,
  ),
);
