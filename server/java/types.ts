/** Type names, as far as they can be compared without a classpath. */
import { memo } from '../text/collections.ts';
import { enclosing, type Declaration } from './model.ts';

export function simpleName(qualified: string): string {
  return qualified.slice(qualified.lastIndexOf('.') + 1);
}

/** A type without its type arguments: `Map<K,V>...` gives `Map...`. */
export function rawType(type: string): string {
  return type.replace(/^([^<]*)<.*>/s, '$1');
}

/** The raw type with a type variable replaced by its bound, as a Javadoc link spells it. */
export function erasure(type: string, scope: Declaration): string {
  const raw = rawType(type);
  const end = raw.search(/\[\]|\.\.\.|$/);
  const [name, dimensions] = [raw.slice(0, end), raw.slice(end)];
  const variable = enclosing(scope)
    .flatMap((declaration) => declaration.typeParameters)
    .find((parameter) => parameter.name === name);
  return (variable ? rawType(variable.type) : name) + dimensions;
}

/** Equal for two spellings of one type in a signature, such as `java.util.List[]` and `List...`. */
export function signatureType(type: string, scope: Declaration): string {
  return simpleName(erasure(type, scope).replace('...', '[]'));
}

export const parameterTypes = memo((declaration: Declaration): readonly string[] =>
  declaration.parameters.map(({ type }) => signatureType(type, declaration)),
);
