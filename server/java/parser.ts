/** Tree-sitter in, plain data out. */
import { createRequire } from 'node:module';
import type { Node } from 'web-tree-sitter';
import { readDeclarations } from './declarations.ts';
import { findComments, type Comment } from './lexer.ts';
import type { Declaration, JavaFile } from './model.ts';
import { skeletonOf } from './skeleton.ts';
import { readSyntax, type SyntaxNode } from './syntax.ts';

export interface JavaParser {
  file(text: string, comments?: readonly Comment[]): JavaFile;
  /** A method's or constructor's own tree. Nothing, if it does not parse or is huge. */
  syntax(declaration: Declaration): SyntaxNode | undefined;
}

export async function loadParser(): Promise<JavaParser> {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve('tree-sitter-java/tree-sitter-java.wasm');
  const parser = new Parser().setLanguage(await Language.load(grammar));

  function withTree<Result>(text: string, read: (root: Node) => Result): Result {
    const tree = parser.parse(parsable(text));
    if (!tree) throw new Error('The Java parser gave no tree');
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
    }
  }

  return {
    file(text, comments = findComments(text)) {
      const skeleton = skeletonOf(text);
      return withTree(skeleton.text, (root) => {
        const declarations: Declaration[] = [];
        const file = {
          text,
          comments,
          declarations,
          imports: imports(root),
          damaged: root.hasError,
        };
        readDeclarations(root, skeleton, file, declarations);
        return file;
      });
    },
    syntax({ file, start, end }) {
      const text = `record R(){${file.text.slice(start, end)}\n}`;
      return withTree(text, (root) => {
        const member = root.firstChild?.lastChild?.firstNamedChild;
        return member && !root.hasError ? readSyntax(member, text) : undefined;
      });
    },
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
