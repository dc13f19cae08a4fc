/** The nodes of a text that declare something, read anew only where it differs from the last text. */
import type { Edit, Node, Point, Tree } from 'web-tree-sitter';
import { changedSpan } from '../text/edit.ts';
import { linesOf, type Lines } from '../text/positions.ts';
import type { Span } from '../text/span.ts';
import { readHeader, type Header } from './header.ts';
import type { Declaration } from './model.ts';

const KINDS: Readonly<Record<string, Declaration['kind']>> = {
  class_declaration: 'class',
  interface_declaration: 'interface',
  enum_declaration: 'enum',
  record_declaration: 'record',
  annotation_type_declaration: 'annotation',
  object_creation_expression: 'anonymous',
  method_declaration: 'method',
  annotation_type_element_declaration: 'method',
  constructor_declaration: 'constructor',
  compact_constructor_declaration: 'constructor',
  field_declaration: 'field',
  constant_declaration: 'field',
  enum_constant: 'field',
};

export interface Entry extends Span {
  readonly kind: Declaration['kind'];
  readonly header: Header;
}

export interface Outline {
  readonly lines: Lines;
  /** It is the caller's to delete. */
  readonly tree: Tree;
  /** In source order, so each comes after those that hold it. */
  readonly entries: readonly Entry[];
}

export interface Grammar {
  parse(text: string, edited?: Tree): Tree;
  edit(change: ConstructorParameters<typeof Edit>[0]): Edit;
}

/** The tree of `last` is of no more use afterwards. */
export function outlineOf(grammar: Grammar, text: string, last?: Outline): Outline {
  const lines = linesOf(text);
  const revised = last && revise(grammar, lines, last);
  if (revised) return revised;
  const tree = grammar.parse(text);
  return { lines, tree, entries: entriesOf(tree.rootNode.descendantsOfType(Object.keys(KINDS))) };
}

/** Nothing, where the texts differ much, or one has an error: recovery would depend on the old tree. */
function revise(grammar: Grammar, lines: Lines, last: Outline): Outline | undefined {
  const text = lines.getText();
  const { start, end, text: written } = changedSpan(last.lines.getText(), text);
  if (written.length > text.length / 2 || last.tree.rootNode.hasError) return undefined;
  const newEnd = start + written.length;
  last.tree.edit(
    grammar.edit({
      startIndex: start,
      oldEndIndex: end,
      newEndIndex: newEnd,
      startPosition: pointAt(lines, start),
      oldEndPosition: pointAt(last.lines, end),
      newEndPosition: pointAt(lines, newEnd),
    }),
  );
  const tree = grammar.parse(text, last.tree);
  if (tree.rootNode.hasError) return void tree.delete();

  // A node that only adjoins the change may have grown.
  const changed = last.tree.getChangedRanges(tree);
  const from = Math.min(start, changed[0]?.startIndex ?? start) - 1;
  const to = Math.max(newEnd, changed.at(-1)?.endIndex ?? newEnd) + 1;
  const growth = newEnd - end;
  const nodes = tree.rootNode.descendantsOfType(
    Object.keys(KINDS),
    pointAt(lines, from),
    pointAt(lines, to),
  );
  const entries = [
    ...entriesOf(nodes).filter((entry) => entry.end > from && entry.start < to),
    ...last.entries.filter((entry) => entry.end <= from),
    ...last.entries
      .filter((entry) => entry.start + growth >= to)
      .map((entry) => ({ ...entry, start: entry.start + growth, end: entry.end + growth })),
  ];
  return { lines, tree, entries: entries.sort((a, b) => a.start - b.start || b.end - a.end) };
}

function pointAt(lines: Lines, offset: number): Point {
  const { line, character } = lines.positionAt(offset);
  return { row: line, column: character };
}

function entriesOf(nodes: readonly Node[]): Entry[] {
  return nodes.flatMap((node) => {
    const kind = KINDS[node.type];
    if (!kind || (kind === 'anonymous' && node.lastChild?.type !== 'class_body')) return [];
    return { kind, start: node.startIndex, end: node.endIndex, header: readHeader(node, kind) };
  });
}
