/** Javadoc references to members, resolved within one file. */
import type { Mention } from '../doc/model.ts';
import { enclosing, isCallable, isType, type Declaration, type JavaFile } from '../java/model.ts';
import { qualifiedName } from '../java/type-names.ts';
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
  const parameters = list?.split(/,(?![^<>]*>)/).map((each) => each.trim().replace(/\s+/g, ' '));
  return { type, member, parameters: parameters?.filter((each) => each !== '') };
}

export function shownLink({ type, member, parameters }: Link): string {
  return (type && `${type}#`) + member + (parameters ? `(${parameters.join(', ')})` : '');
}

export function writtenType(parameter: string, scope: Declaration): string {
  const type = parameter.replaceAll('\\', '').replace(/(?<=[\w\]>] |\.\.\. ?)[\w$]+$/, '');
  return signatureType(type.replaceAll(' ', ''), scope);
}

const typesByName = memo((file: JavaFile) =>
  groupBy(
    file.declarations.filter((each) => isType(each) && each.kind !== 'anonymous'),
    ({ name }) => name,
  ),
);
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
export function holders(link: Link, scope: Declaration | undefined, file: JavaFile): Declaration[] {
  if (link.type === '') return enclosing(scope ?? file.declarations[0]).filter(isType);
  const type = resolveType(link.type, file);
  return type ? [type] : [];
}

export function membersLinked(holder: Declaration, link: Link): Declaration[] {
  return (membersByName(holder).get(link.member) ?? []).filter((member) => {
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

/** Whether no member, declared, implied, inherited or generated, could be what the link means. */
export function lacksMember(type: Declaration, link: Link): boolean {
  const { damaged, imports } = type.file;
  if (damaged || imports.some((name) => name.startsWith('lombok.'))) return false;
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
