/**
 * The optimistic data flow of HatCUP's table 1. It follows source order and ignores branches and
 * scopes, so it is neither sound nor complete.
 */
import { descendants, type SyntaxNode } from './syntax.ts';

export interface Flow {
  /** The value of `to` comes from `from`. */
  readonly from: SyntaxNode;
  readonly to: SyntaxNode;
  /** From the right of an assignment to its left, rather than from a definition to a use. */
  readonly assigns: boolean;
}

/** A variable anywhere under one of these has an input flow. */
const READS = new Set([
  'unary_expression',
  'binary_expression',
  'update_expression',
  'array_access',
  'method_invocation',
  'object_creation_expression',
  'return_statement',
]);

function isVariable({ type, field, parent }: SyntaxNode): boolean {
  return type === 'identifier' && !(field === 'name' && parent?.type === 'method_invocation');
}

export function dataFlow(root: SyntaxNode): Flow[] {
  const flows: Flow[] = [];
  const definitions = new Map<string, SyntaxNode>();

  function visit(node: SyntaxNode, read: boolean): void {
    if (isVariable(node)) {
      const from = read ? definitions.get(node.value) : undefined;
      if (from) flows.push({ from, to: node, assigns: false });
      const defines = /^(?:formal_parameter|update_expression)$/.test(node.parent?.type ?? '');
      if (defines) definitions.set(node.value, node);
    } else if (node.type === 'assignment_expression' || node.type === 'variable_declarator') {
      assignment(node);
    } else {
      for (const child of node.children) visit(child, read || READS.has(node.type));
    }
  }

  // The right side comes first: in `n = n + 1` it reads the earlier `n`.
  function assignment({ children }: SyntaxNode): void {
    const left = children[0];
    const right = children.find(({ field }) => field === 'right' || field === 'value');
    if (right) visit(right, true);
    if (!left) return;
    visit(left, false);
    const to =
      left.type === 'field_access' ? left.children.at(-1) : descendants(left).find(isVariable);
    if (!to) return;
    for (const from of right ? descendants(right).filter(isVariable) : []) {
      flows.push({ from, to, assigns: true });
    }
    definitions.set(to.value, to);
  }

  visit(root, false);
  return flows;
}
