/** Matches the nodes of two syntax trees, as GumTree does (Falleri et al., 2014). */
import { descendants, type SyntaxNode } from '../java/syntax.ts';
import { groupBy, memo } from '../text/collections.ts';
import { hunksBetween } from '../text/hunks.ts';

export type Operation = 'keep' | 'insert' | 'del' | 'update';

export interface TreeDiff {
  readonly forward: ReadonlyMap<SyntaxNode, SyntaxNode>;
  readonly backward: ReadonlyMap<SyntaxNode, SyntaxNode>;
}

/** GumTree's defaults. */
const MIN_HEIGHT = 2;
const MIN_DICE = 0.5;

export function diffTrees(before: SyntaxNode, after: SyntaxNode): TreeDiff {
  const forward = new Map<SyntaxNode, SyntaxNode>();
  const backward = new Map<SyntaxNode, SyntaxNode>();
  const shapes = new Map<string, number>();
  /** Equal for isomorphic subtrees. */
  const shape: (node: SyntaxNode) => number = memo(({ type, value, children }: SyntaxNode) => {
    const key = `${type} ${children.map(shape).join()} ${value}`;
    if (!shapes.has(key)) shapes.set(key, shapes.size);
    return shapes.get(key) ?? 0;
  });
  const height: (node: SyntaxNode) => number = memo(
    ({ children }: SyntaxNode) => 1 + Math.max(0, ...children.map(height)),
  );
  const below = memo((node: SyntaxNode) => descendants(node).slice(1));

  function link(a: SyntaxNode, b: SyntaxNode): void {
    forward.set(a, b);
    backward.set(b, a);
  }

  /** The tallest isomorphic subtrees first. Those that occur unequally often wait for a parent. */
  function topDown(): void {
    const tall = (root: SyntaxNode): Map<number, SyntaxNode[]> =>
      groupBy(
        descendants(root).filter((node) => height(node) >= MIN_HEIGHT),
        shape,
      );
    const news = tall(after);
    const tallest = (group: readonly SyntaxNode[]): number => (group[0] ? height(group[0]) : 0);
    for (const [key, group] of [...tall(before)].sort(([, a], [, b]) => tallest(b) - tallest(a))) {
      const olds = group.filter((node) => !forward.has(node));
      const twins = (news.get(key) ?? []).filter((node) => !backward.has(node));
      if (olds.length !== twins.length) continue;
      olds.forEach((old, index) => {
        const twin = descendants(twins[index] ?? old);
        descendants(old).forEach((node, at) => link(node, twin[at] ?? node));
      });
    }
  }

  /** A container goes with the one of its type that holds the most of its matched descendants. */
  function bottomUp(node: SyntaxNode): void {
    if (forward.has(node)) return;
    node.children.forEach(bottomUp);
    const shared = new Map<SyntaxNode, number>();
    for (const descendant of below(node)) {
      for (let up = forward.get(descendant)?.parent; up; up = up.parent) {
        if (up.type === node.type && !backward.has(up) && up !== after) {
          shared.set(up, (shared.get(up) ?? 0) + 1);
        }
      }
    }
    let [best, bestDice] = [node === before ? after : undefined, MIN_DICE];
    for (const [candidate, count] of node === before ? [] : shared) {
      const dice = (2 * count) / (below(node).length + below(candidate).length);
      if (dice >= bestDice) [best, bestDice] = [candidate, dice];
    }
    if (best) recover(node, best);
  }

  /** Matches two nodes, and then their leftover children in order: equal ones, then like ones. */
  function recover(a: SyntaxNode, b: SyntaxNode): void {
    link(a, b);
    for (const key of [(node: SyntaxNode) => `${shape(node)}`, (node: SyntaxNode) => node.type]) {
      const olds = a.children.filter((child) => !forward.has(child));
      const news = b.children.filter((child) => !backward.has(child));
      if (olds.length === 0 || news.length === 0) return;
      const hunks = hunksBetween(olds.map(key), news.map(key));
      const kept = news.filter(
        (_, i) => !hunks.some(({ at, insert }) => at <= i && i < at + insert.length),
      );
      olds
        .filter((_, i) => !hunks.some(({ from, to }) => from <= i && i < to))
        .forEach((old, index) => recover(old, kept[index] ?? old));
    }
  }

  topDown();
  bottomUp(before);
  return { forward, backward };
}

/** What happened to a node of the new tree, or to one of the old tree that has no match. */
export function operationOf(diff: TreeDiff, node: SyntaxNode, side: 'before' | 'after'): Operation {
  const match = (side === 'before' ? diff.forward : diff.backward).get(node);
  if (!match) return side === 'before' ? 'del' : 'insert';
  return match.value === node.value ? 'keep' : 'update';
}
