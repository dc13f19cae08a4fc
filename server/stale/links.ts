/** Javadoc references to members, resolved within one file. */
import type { Mention } from '../doc/model.ts';
import { enclosing, isCallable, isType, type Declaration, type JavaFile } from '../java/model.ts';
import { qualifiedName, typesByName } from '../java/type-names.ts';
import { parameterTypes, signatureType, simpleName } from '../java/types.ts';
import { groupBy, memo } from '../text/collections.ts';

export interface Link {
  /** Empty in `#size()`. */
  readonly type: string;
  readonly member: string;
  /** Each as written, perhaps with a name after its type. Absent where there are no brackets. */
  readonly parameters?: readonly string[];
}

/** A code span counts only as a call, since `{@code size}` could be anything. */
export function readLink({ role, text }: Mention): Link | undefined {
  const pattern = role === 'link' ? /^([^#/]*)#([^#(]+)(?:\((.*)\))?$/s : /^()#?([\w$]+)\((.*)\)$/s;
  const [, type, member, list] = pattern.exec(text) ?? [];
  if (type === undefined || member === undefined) return undefined;
  const parameters = list
    ?.split(/,(?![^<>]{0,200}>)/)
    .map((each) => each.trim().replace(/\s+/g, ' '));
  return { type, member, parameters: parameters?.filter((each) => each !== '') };
}

export function shownLink({ type, member, parameters }: Link): string {
  return (type && `${type}#`) + member + (parameters ? `(${parameters.join(', ')})` : '');
}

function writtenType(parameter: string, scope: Declaration): string {
  const type = parameter.replaceAll('\\', '').replace(/(?<=[\w\]>] |\.\.\. ?)[\w$]+$/, '');
  return signatureType(type.replaceAll(' ', ''), scope);
}

const membersByName = memo((type: Declaration) => groupBy(type.members, ({ name }) => name));

/** The type of this file that a name means, if it can mean no other. */
export function resolveType(name: string, file: JavaFile): Declaration | undefined {
  const [type, another] = typesByName(file).get(simpleName(name)) ?? [];
  if (!type || another) return undefined;
  return `.${qualifiedName(type)}`.endsWith(`.${name}`) ? type : undefined;
}

/** As a type, or as a type parameter. */
export function declaresType(file: JavaFile, name: string): boolean {
  const hasVariable = ({ typeParameters }: Declaration): boolean =>
    typeParameters.some((each) => each.name === name);
  return typesByName(file).has(name) || file.declarations.some(hasVariable);
}

/** The types in which javadoc looks for the member, in its order. */
function holders(link: Link, scope: Declaration | undefined, file: JavaFile): Declaration[] {
  if (link.type === '') return enclosing(scope ?? file.declarations[0]).filter(isType);
  const type = resolveType(link.type, file);
  return type ? [type] : [];
}

/** By their parameters' types. A generic method has no key, since a link may name its variables. */
const overloadsOf = memo((named: readonly Declaration[]) =>
  groupBy(named, (each) =>
    each.typeParameters.length > 0 ? undefined : parameterTypes(each).join(),
  ),
);

export function membersLinked(holder: Declaration, link: Link): Declaration[] {
  const named = membersByName(holder).get(link.member) ?? [];
  const key = link.parameters && link.parameters.map((each) => writtenType(each, holder)).join();
  const likely =
    key === undefined
      ? named
      : [...(overloadsOf(named).get(key) ?? []), ...(overloadsOf(named).get(undefined) ?? [])];
  return likely.filter((member) => {
    if (!link.parameters) return true;
    const written = link.parameters.map((parameter) => writtenType(parameter, member));
    return isCallable(member) && written.join() === parameterTypes(member).join();
  });
}

export function resolve(link: Link, scope: Declaration | undefined, file: JavaFile): Declaration[] {
  for (const holder of holders(link, scope, file)) {
    const found = membersLinked(holder, link);
    if (found.length > 0) return found;
  }
  return [];
}

const INHERITED_BY_ALL =
  /^(?:equals|hashCode|toString|clone|finalize|getClass|notify(?:All)?|wait)$/;
const OF_ENUMS = /^(?:values|valueOf|name|ordinal|compareTo|getDeclaringClass|describeConstable)$/;

export function isBroken(link: Link, scope: Declaration | undefined, file: JavaFile): boolean {
  const types = holders(link, scope, file);
  return types.length > 0 && types.every((type) => lacksMember(type, link));
}

const usesLombok = memo(({ imports }: JavaFile) =>
  imports.some((name) => name.startsWith('lombok.')),
);

/** Whether no member, declared, implied, inherited or generated, could be what the link means. */
export function lacksMember(type: Declaration, link: Link): boolean {
  if (type.file.damaged || usesLombok(type.file)) return false;
  if (type.hasSupertypes || INHERITED_BY_ALL.test(link.member)) return false;
  if (type.kind === 'enum' && OF_ENUMS.test(link.member)) return false;
  const named = membersByName(type).get(link.member) ?? [];
  const implied =
    type.parameters.some(({ name }) => name === link.member) ||
    (link.member === type.name && (type.kind === 'record' || named.length === 0));
  const arity = link.parameters?.length;
  return (
    !implied && !named.some((each) => (arity ?? each.parameters.length) === each.parameters.length)
  );
}
