/** Qualified names of types, and what a name in a file may stand for (JLS 6.5.5). */
import { groupBy, memo } from '../text/collections.ts';
import { enclosing, isType, type Declaration, type JavaFile } from './model.ts';
import { simpleName } from './types.ts';

export function packageOf(text: string): string | undefined {
  return /^\uFEFF?package\s+([\p{L}\p{M}\p{N}_$.]+)/mu.exec(text)?.[1];
}

/** With its dot, or empty. */
const packagePrefix = memo(({ text }: JavaFile): string => {
  const name = packageOf(text);
  return name === undefined ? '' : `${name}.`;
});

export function qualifiedName(type: Declaration): string {
  const path = enclosing(type).map(({ name }) => name);
  return packagePrefix(type.file) + path.reverse().join('.');
}

export const typesByName = memo((file: JavaFile) =>
  groupBy(
    file.declarations.filter((each) => isType(each) && each.kind !== 'anonymous'),
    ({ name }) => name,
  ),
);

/** Those on demand are under `*`. */
export const importsByName = memo(({ imports }: JavaFile) => groupBy(imports, simpleName));

/** In the order in which Java tries them, for a name that the file itself does not declare. */
export function meaningsOf(name: string, file: JavaFile): string[] {
  const [head = ''] = name.split('.');
  const [imported] = importsByName(file).get(head) ?? [];
  if (imported !== undefined) return [imported + name.slice(head.length)];
  const onDemand = (importsByName(file).get('*') ?? []).map((each) => each.slice(0, -1));
  return [packagePrefix(file), ...onDemand, ''].map((prefix) => prefix + name);
}
