/** Makes a file's declarations out of the outline of its skeleton. */
import { firstFrom } from '../text/span.ts';
import { isDoc, type Comment } from './lexer.ts';
import type { Declaration, JavaFile } from './model.ts';
import type { Entry } from './outline.ts';
import type { Skeleton } from './skeleton.ts';

type Open = Declaration & { readonly members: Declaration[] };

/** Appends to `declarations`, which is the file's own list. */
export function readDeclarations(
  entries: readonly Entry[],
  { inFile }: Skeleton,
  file: JavaFile,
  declarations: Declaration[],
): void {
  const open: Open[] = [];
  for (const { kind, start, end, header } of entries) {
    while ((open.at(-1)?.end ?? Infinity) <= inFile(start)) open.pop();
    const owner = open.at(-1);
    // A compact constructor has no list of its own.
    const components = kind === 'constructor' ? owner?.parameters : undefined;
    header.names.forEach(({ name, start: from, end: to }, index) => {
      const declaration: Open = {
        kind,
        name,
        nameSpan: { start: inFile(start + from), end: inFile(start + to) },
        start: inFile(start),
        end: inFile(end),
        bodyStart: inFile(start + header.bodyStart),
        typeParameters: header.typeParameters,
        parameters: header.parameters ?? components ?? [],
        type: header.type,
        thrown: header.thrown,
        hasSupertypes: header.hasSupertypes,
        overrides: header.overrides,
        // A method whose return type is being retyped parses as a constructor of the wrong name.
        damaged: header.damaged || (kind === 'constructor' && name !== owner?.name),
        doc: index === 0 && kind !== 'anonymous' ? docBefore(file, inFile(start)) : undefined,
        owner,
        members: [],
        file,
      };
      declarations.push(declaration);
      owner?.members.push(declaration);
      if (index === 0) open.push(declaration);
    });
  }
}

/** The last doc comment in the run of comments just before a declaration, as javac takes it. */
function docBefore({ text, comments }: JavaFile, start: number): Comment | undefined {
  let next = start;
  for (let index = firstFrom(comments, start) - 1; index >= 0; index--) {
    const comment = comments[index];
    if (!comment || /\S/.test(text.slice(comment.end, next))) return undefined;
    if (isDoc(comment)) return comment;
    next = comment.start;
  }
  return undefined;
}
