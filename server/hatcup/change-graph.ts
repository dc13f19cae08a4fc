/** The variable nodes of a change, and the two attention matrices over them (section 3.1.3). */
import { diffTrees, operationOf, type Operation } from '../change/tree-diff.ts';
import { dataFlow } from '../java/data-flow.ts';
import { descendants, type SyntaxNode } from '../java/syntax.ts';

export interface ChangeNode {
  readonly operation: Operation;
  /** Every variable is a simple name, so its parent's type is what tells them apart. */
  readonly type: string;
  readonly value: string;
  /** What an updated node was. */
  readonly previous?: string;
}

/** A matrix as the row and column of each cell that is set. A row attends to its columns. */
export type Cells = readonly (readonly [number, number])[];

export interface ChangeGraph {
  readonly nodes: readonly ChangeNode[];
  /** The cells of equation 1 that are 0 rather than minus infinity. */
  readonly changeGuided: Cells;
  /** The cells of equation 2 that are 1: a node attends to those that its value comes from. */
  readonly dependencyGuided: Cells;
}

export const NO_GRAPH: ChangeGraph = { nodes: [], changeGuided: [], dependencyGuided: [] };

const MAX_NODES = 32;

function isVariable({ type }: SyntaxNode): boolean {
  return type === 'identifier' || type === 'type_identifier' || type === 'null_literal';
}

export function changeGraph(before: SyntaxNode, after: SyntaxNode): ChangeGraph {
  const diff = diffTrees(before, after);
  // A deleted node takes its place after the last surviving one before it.
  const deletedAfter = new Map<SyntaxNode | undefined, SyntaxNode[]>([[undefined, []]]);
  let survivor: SyntaxNode | undefined;
  for (const node of descendants(before).filter(isVariable)) {
    const match = diff.forward.get(node);
    if (match) deletedAfter.set((survivor = match), []);
    else deletedAfter.get(survivor)?.push(node);
  }
  const deleted = new Set([...deletedAfter.values()].flat());
  const merged = [undefined, ...descendants(after).filter(isVariable)].flatMap((node) => [
    ...(node ? [node] : []),
    ...(deletedAfter.get(node) ?? []),
  ]);
  const operation = (node: SyntaxNode): Operation =>
    operationOf(diff, node, deleted.has(node) ? 'before' : 'after');

  const current = (node: SyntaxNode): SyntaxNode => diff.forward.get(node) ?? node;
  const flows = [
    ...dataFlow(after),
    ...dataFlow(before)
      .filter(({ from, to }) => deleted.has(from) || deleted.has(to))
      .map((flow) => ({ ...flow, from: current(flow.from), to: current(flow.to) })),
  ];

  const kept = mostTelling(merged, (node) => operation(node) !== 'keep');
  const index = new Map(kept.map((node, at) => [node, at]));
  const edges = flows.flatMap(({ from, to, assigns }) => {
    const [row, column] = [index.get(to), index.get(from)];
    return row === undefined || column === undefined ? [] : [{ row, column, assigns }];
  });
  const nodes = kept.map((node) => ({
    operation: operation(node),
    type: node.parent?.type ?? '',
    value: node.value,
    previous: operation(node) === 'update' ? diff.backward.get(node)?.value : undefined,
  }));
  const assigned = new Set(
    edges.flatMap(({ row, column, assigns }) =>
      assigns ? [`${row} ${column}`, `${column} ${row}`] : [],
    ),
  );
  const changeGuided = nodes.flatMap((a, row) =>
    nodes.flatMap((b, column) => {
      const changed = a.operation !== 'keep' || b.operation !== 'keep';
      const associated = changed && (a.value === b.value || assigned.has(`${row} ${column}`));
      return associated ? [[row, column] as const] : [];
    }),
  );
  return { nodes, changeGuided, dependencyGuided: edges.map(({ row, column }) => [row, column]) };
}

/** In a long method: the signature, then changed returns, other changes, returns, and namesakes. */
function mostTelling(
  nodes: readonly SyntaxNode[],
  changed: (node: SyntaxNode) => boolean,
): SyntaxNode[] {
  const changedValues = new Set(nodes.filter(changed).map(({ value }) => value));
  const rank = (node: SyntaxNode): number => {
    let [inBody, returned] = [false, false];
    for (let up: SyntaxNode | undefined = node; up; up = up.parent) {
      inBody ||= up.field === 'body';
      returned ||= up.type === 'return_statement';
    }
    if (!inBody) return changed(node) ? 0 : 2;
    if (changed(node)) return returned ? 1 : 3;
    return returned ? 4 : changedValues.has(node.value) ? 5 : 6;
  };
  const ranked = nodes.map((node) => ({ node, rank: rank(node) })).sort((a, b) => a.rank - b.rank);
  const chosen = new Set(ranked.slice(0, MAX_NODES).map(({ node }) => node));
  return nodes.filter((node) => chosen.has(node));
}
