/** The ancestry of exceptions. */
import jdkExceptions from './jdk-exceptions.json' with { type: 'json' };
import type { Declaration, JavaFile } from './model.ts';
import { tokensOf } from './code.ts';
import type { JavaParser } from './parser.ts';
import { importsByName, meaningsOf, qualifiedName, typesByName } from './type-names.ts';
import { simpleName } from './types.ts';

const DEEPEST = 32;
const SUPERCLASSES: ReadonlyMap<string, string> = new Map(Object.entries(jdkExceptions));

/** The JDK class that a name means under one of the files' imports. */
function jdkName(name: string, files: readonly JavaFile[]): string | undefined {
  if (name.includes('.')) return SUPERCLASSES.has(name) ? name : undefined;
  const importsOf = (simple: string) =>
    files.flatMap((file) => importsByName(file).get(simple) ?? []);
  const [imported] = importsOf(name);
  const candidates = imported
    ? [imported]
    : ['java.lang.*', ...importsOf('*')].map((candidate) => candidate.replace(/\*$/, name));
  return candidates.find((found) => simpleName(found) === name && SUPERCLASSES.has(found));
}

function classIn(file: JavaFile | undefined, simple: string): Declaration | undefined {
  return (
    file &&
    typesByName(file)
      .get(simple)
      ?.find(({ kind }) => kind === 'class')
  );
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
    if (chain.length > DEEPEST) return undefined;
    chain.push(simple);
    const local: Declaration | undefined = classIn(files[0], next);
    const qualified: string | undefined = local ? undefined : jdkName(next, files);
    if (qualified === 'java.lang.Throwable') return chain;
    next = local ? superclassOf(local) : SUPERCLASSES.get(qualified ?? '');
  }
  return undefined;
}

export function isChecked(chain: readonly string[]): boolean {
  return !chain.includes('RuntimeException') && !chain.includes('Error');
}

/** The text of the project's file whose path has this ending, such as `java/util/List.java`. */
export type SourceFinder = (ending: string) => Promise<string | undefined>;

/** As `ancestry` would tell, had it the project's other files. */
export async function isKnownUnchecked(
  parser: JavaParser,
  find: SourceFinder,
  name: string,
  files: readonly JavaFile[],
  depth = 0,
): Promise<boolean> {
  const chain = ancestry(name, files);
  if (chain) return !isChecked(chain);
  const type = classIn(files[0], name) ?? (await classElsewhere(parser, find, name, files));
  const parent = type && depth < DEEPEST ? superclassOf(type) : undefined;
  return !!type && !!parent && isKnownUnchecked(parser, find, parent, [type.file], depth + 1);
}

async function classElsewhere(
  parser: JavaParser,
  find: SourceFinder,
  name: string,
  files: readonly JavaFile[],
): Promise<Declaration | undefined> {
  for (const meaning of new Set(files.flatMap((file) => meaningsOf(name, file)))) {
    // A nested class is in the file of the outermost, the first name with a capital.
    const [outermost] = /^(?:[\p{L}\p{N}_$]+\.)*?\p{Lu}[\p{L}\p{N}_$]*/u.exec(meaning) ?? [];
    const text = outermost && (await find(`${outermost.replaceAll('.', '/')}.java`));
    const type = text ? classIn(parser.file(text), simpleName(name)) : undefined;
    if (type && qualifiedName(type) === meaning) return type;
  }
  return undefined;
}
