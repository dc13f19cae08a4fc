/** Tree-sitter in, plain data out. */
import { createRequire } from 'node:module';
import type { Node } from 'web-tree-sitter';
import { readDeclarations } from './declarations.ts';
import { findComments, type Comment } from './lexer.ts';
import type { Declaration, JavaFile } from './model.ts';

export type ParseJava = (text: string, comments?: readonly Comment[]) => JavaFile;

export async function loadParser(): Promise<ParseJava> {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve('tree-sitter-java/tree-sitter-java.wasm');
  const parser = new Parser().setLanguage(await Language.load(grammar));

  return (text, comments = findComments(text)) => {
    const tree = parser.parse(parsable(text));
    if (!tree) throw new Error('The Java parser gave no tree');
    try {
      const root = tree.rootNode;
      const declarations: Declaration[] = [];
      const file = { text, comments, declarations, imports: imports(root), damaged: root.hasError };
      readDeclarations(root, file, declarations);
      return file;
    } finally {
      tree.delete();
    }
  };
}

/**
 * Hides the valid Java that the grammar misreads in a way that would change a declaration, and
 * keeps every offset: a lone CR as a line end, and annotations on the dots of varargs.
 */
function parsable(text: string): string {
  return text
    .replace(/\r(?!\n)/g, '\n')
    .replace(/(?:@[\w.]*\w(?:\([^()\n]*\))?[ \t]*){1,8}(?=\.\.\.)/g, (annotations) =>
      annotations.replace(/[\w@]|\.(?=\w)|[(),={}"]/g, ' '),
    );
}

function imports(root: Node): string[] {
  return root.namedChildren
    .filter((child) => child.type === 'import_declaration')
    .map((child) => child.text.replace(/^import\s+(?:static\s)?|[\s;]/g, ''));
}
