/** A declaration's syntax tree as plain data. */
import type { Node } from 'web-tree-sitter';

export interface SyntaxNode {
  /** The grammar's name for it, such as `identifier` or `return_statement`. */
  readonly type: string;
  /** A leaf's text, or an expression's operator. */
  readonly value: string;
  /** What it is to its parent, such as `left` or `name`, where the grammar says. */
  readonly field: string;
  readonly parent?: SyntaxNode;
  readonly children: readonly SyntaxNode[];
}

/** Code that walks a tree may recurse, and may compare each node with many others. */
const MAX_NODES = 6000;
const MAX_DEPTH = 200;

export function readSyntax(root: Node, text: string): SyntaxNode | undefined {
  if (root.descendantCount > MAX_NODES) return undefined;
  const cursor = root.walk();

  function read(type: string, depth: number, parent?: SyntaxNode): SyntaxNode | undefined {
    if (depth > MAX_DEPTH) return undefined;
    const children: SyntaxNode[] = [];
    const node = { type, value: '', field: cursor.currentFieldName ?? '', parent, children };
    if (
      (/identifier$|literal$|^(?:integral|floating_point)_type$/.test(type) &&
        !/^(?:scoped|class)/.test(type)) ||
      !cursor.gotoFirstChild()
    ) {
      node.value = text.slice(cursor.startIndex, cursor.endIndex);
      return node;
    }
    do {
      const childType = cursor.nodeType;
      if (!cursor.nodeIsNamed) {
        if (/^(?:binary|unary|update|assignment)_expression$/.test(type)) node.value = childType;
      } else if (!childType.endsWith('comment')) {
        const child = read(childType, depth + 1, node);
        if (!child) return undefined;
        children.push(child);
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  }

  try {
    return read(root.type, 0);
  } finally {
    cursor.delete();
  }
}

/** A node and all below it, in source order. */
export function descendants(root: SyntaxNode, found: SyntaxNode[] = []): SyntaxNode[] {
  found.push(root);
  for (const child of root.children) descendants(child, found);
  return found;
}
