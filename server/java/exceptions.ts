/** The ancestry of the exceptions that the JDK or the file itself declares. */
import jdkExceptions from './jdk-exceptions.json' with { type: 'json' };
import type { Declaration, JavaFile } from './model.ts';
import { tokensOf } from './code.ts';
import { simpleName } from './types.ts';

const SUPERCLASSES: ReadonlyMap<string, string> = new Map(Object.entries(jdkExceptions));

/** The JDK class that a name means under one of the files' imports. */
function jdkName(name: string, files: readonly JavaFile[]): string | undefined {
  if (name.includes('.')) return SUPERCLASSES.has(name) ? name : undefined;
  const imports = files.flatMap((file) => file.imports);
  const imported = imports.find((candidate) => simpleName(candidate) === name);
  const candidates = imported
    ? [imported]
    : ['java.lang.*', ...imports].map((candidate) => candidate.replace(/\*$/, name));
  return candidates.find((found) => simpleName(found) === name && SUPERCLASSES.has(found));
}

function superclassOf(type: Declaration): string | undefined {
  const header = tokensOf(type).filter(({ start }) => start < type.bodyStart);
  return /\bextends ((?:[^ ]+ \. )*[^ ]+)/
    .exec(header.map(({ text }) => text).join(' '))?.[1]
    ?.replaceAll(' ', '');
}

/**
 * The simple names of a class and its superclasses up to `Throwable`, or nothing where one of them
 * is unknown. An earlier snapshot among `files` supplies an import that went with the last use.
 */
export function ancestry(name: string, files: readonly JavaFile[]): string[] | undefined {
  const chain: string[] = [];
  for (let next: string | undefined = name; next !== undefined;) {
    const simple = simpleName(next);
    if (chain.length > 32) return undefined;
    chain.push(simple);
    const local: Declaration | undefined = files[0]?.declarations.find(
      (declaration) => declaration.kind === 'class' && declaration.name === next,
    );
    const qualified: string | undefined = local ? undefined : jdkName(next, files);
    if (qualified === 'java.lang.Throwable') return chain;
    next = local ? superclassOf(local) : SUPERCLASSES.get(qualified ?? '');
  }
  return undefined;
}

export function isChecked(chain: readonly string[]): boolean {
  return !chain.includes('RuntimeException') && !chain.includes('Error');
}
