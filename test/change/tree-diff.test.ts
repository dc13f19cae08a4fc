import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffTrees, operationOf } from '../../server/change/tree-diff.ts';
import { descendants } from '../../server/java/syntax.ts';
import { inClass, parser } from '../support/check.ts';

const treeOf = (method) => parser.syntax(parser.file(inClass(method)).declarations[1]);

function operations(before, after) {
  const [old, current] = [treeOf(before), treeOf(after)];
  const diff = diffTrees(old, current);
  const leaves = (root, side) =>
    descendants(root)
      .filter(({ type }) => type === 'identifier')
      .map((node) => `${operationOf(diff, node, side)} ${node.value}`);
  return [
    ...leaves(old, 'before').filter((each) => each.startsWith('del')),
    ...leaves(current, 'after').filter((each) => !each.startsWith('keep')),
  ];
}

test('top-down, statements that only moved are kept', () => {
  expect(operations('void f() { a(x); b = y; }', 'void f() { b = y; a(x); }')).toEqual([]);
});

test('bottom-up, a container is matched by its content, and a leaf in it is updated', () => {
  const loop = (name) => `while (${name}) { a(x); b(y); }`;
  expect(operations(`void f() { ${loop('p')} }`, `void f() { if (c) { ${loop('q')} } }`)).toEqual([
    'insert c',
    'update q',
  ]);
});

test('what has no match is deleted or inserted', () => {
  expect(operations('int f(int a, int b) { go(); }', 'int f(int a) { go(); return n; }')).toEqual([
    'del b',
    'insert n',
  ]);
});

const name = fc.constantFrom('a', 'b', 'c');
const written = (template, ...parts) => fc.tuple(...parts).map((all) => template(...all));
const { block } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    name,
    written((f, x) => `${f}(${x})`, name, tie('value')),
    written((x, y) => `${x} + ${y}`, tie('value'), tie('value')),
  ),
  statement: fc.oneof(
    { maxDepth: 2 },
    written((x, y) => `${x} = ${y};`, name, tie('value')),
    written((x) => `return ${x};`, tie('value')),
    written((x, body) => `if (${x}) ${body}`, tie('value'), tie('block')),
  ),
  block: fc.array(tie('statement'), { maxLength: 4 }).map((all) => `{ ${all.join(' ')} }`),
}));
const TREES = block.map((body) => `int f(int a) ${body}`);

test('any two trees are matched one to one, root to root, and like to like', () => {
  const property = fc.property(TREES, TREES, (...methods) => {
    const [before, after] = methods.map(treeOf);
    const { forward, backward } = diffTrees(before, after);
    const [olds, news] = [before, after].map((root) => new Set(descendants(root)));
    expect(forward.get(before) === after).toBe(true);
    expect(backward.size).toBe(forward.size);
    const isSound = ([a, b]) =>
      olds.has(a) && news.has(b) && backward.get(b) === a && a.type === b.type;
    expect([...forward].every(isSound)).toBe(true);
  });
  fc.assert(property, { numRuns: 300 });
});

test('a tree beside its own copy keeps every node', () => {
  const property = fc.property(TREES, (method) => {
    const [before, after] = [treeOf(method), treeOf(method)];
    const diff = diffTrees(before, after);
    expect(new Set(descendants(after).map((node) => operationOf(diff, node, 'after')))).toEqual(
      new Set(['keep']),
    );
  });
  fc.assert(property);
});
