/** Tree-sitter in, plain data out. */
import { createRequire } from 'node:module';
import type { Node } from 'web-tree-sitter';
import { readDeclarations } from './declarations.ts';
import { findComments, type Comment } from './lexer.ts';
import type { Declaration, JavaFile } from './model.ts';
import { outlineOf, type Grammar, type Outline } from './outline.ts';
import { skeletonOf } from './skeleton.ts';
import { readSyntax, type SyntaxNode } from './syntax.ts';

export interface JavaParser {
  file(text: string, comments?: readonly Comment[]): JavaFile;
  /** A method's or constructor's own tree. Nothing, if it does not parse or is huge. */
  syntax(declaration: Declaration): SyntaxNode | undefined;
}

export async function loadParser(): Promise<JavaParser> {
  const { Edit, Language, Parser } = await import('web-tree-sitter');
  await Parser.init();
  const wasm = createRequire(import.meta.filename).resolve(
    'tree-sitter-java/tree-sitter-java.wasm',
  );
  const parser = new Parser().setLanguage(await Language.load(wasm));
  const grammar: Grammar = {
    parse(text, edited) {
      const tree = parser.parse(text, edited);
      if (!tree) throw new Error('The Java parser gave no tree');
      return tree;
    },
    edit: (change) => new Edit(change),
  };
  /** The file that was parsed last is often another version of the next. */
  let last: Outline | undefined;

  return {
    file(text, comments = findComments(text)) {
      const [skeleton, earlier] = [skeletonOf(text), last];
      last = undefined;
      try {
        last = outlineOf(grammar, parsable(skeleton.text), earlier);
      } finally {
        earlier?.tree.delete();
      }
      const root = last.tree.rootNode;
      const declarations: Declaration[] = [];
      const imports = [...skeleton.imports, ...importsIn(root)];
      const file = { text, comments, declarations, imports, damaged: root.hasError };
      readDeclarations(last.entries, skeleton, file, declarations);
      return file;
    },
    syntax({ file, start, end }) {
      const text = `record R(){${file.text.slice(start, end)}\n}`;
      const tree = grammar.parse(parsable(text));
      try {
        const member = tree.rootNode.firstChild?.lastChild?.firstNamedChild;
        return member && !tree.rootNode.hasError ? readSyntax(member, text) : undefined;
      } finally {
        tree.delete();
      }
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

function importsIn(root: Node): string[] {
  return root.namedChildren
    .filter((child) => child.type === 'import_declaration')
    .map((child) => child.text.replace(/^import\s+(?:static\s)?|[\s;]/g, ''));
}
