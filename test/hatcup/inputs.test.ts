import { describe, expect, test } from 'vitest';
import { parseDoc } from '../../server/doc/parse.ts';
import { encoder, SPECIAL_TOKENS, UNKNOWN } from '../../server/hatcup/encoding.ts';
import { inputsOf } from '../../server/hatcup/inputs.ts';
import { dataFlow } from '../../server/java/data-flow.ts';
import { descendants } from '../../server/java/syntax.ts';
import { snippetPair } from '../../training/hatcup/updates.ts';
import { parser } from '../support/check.ts';

const pairOf = (before, after, doc = '/** Does it. */') =>
  snippetPair(parser, doc + before, doc + after);
const treeOf = (method) => parser.syntax(pairOf(method, method).after);

function inputs(before, after, doc) {
  const pair = pairOf(before, after, doc);
  return inputsOf(parser, parseDoc(pair.after.doc).units[0], pair);
}

describe('the optimistic data flow', () => {
  /** A variable is named with the number of its occurrence. */
  function flows(method) {
    const root = treeOf(method);
    const name = (node) =>
      node.value +
      descendants(root)
        .filter(({ value }) => value === node.value)
        .indexOf(node);
    return dataFlow(root).map(({ from, to }) => `${name(from)}>${name(to)}`);
  }

  test('runs from a definition to its uses, and from right to left of an assignment', () => {
    expect(flows('int f(int a) { int b = a + 1; return b; }')).toEqual(['a0>a1', 'a1>b0', 'b0>b1']);
  });

  test('takes the last definition, whatever the branch', () => {
    expect(flows('int f(int a) { if (c) a = 2; return a; }')).toEqual(['a1>a2']);
  });

  test('reads before it writes', () => {
    expect(flows('void f(int n) { n = n + 1; }')).toEqual(['n0>n2', 'n2>n1']);
  });
});

test('the matrices link changed nodes to their namesakes and assignments, and uses to definitions', () => {
  const { graph } = inputs(
    'int f(int a) { int b = 0; return b; }',
    'int f(int a) { int b = a; return b; }',
  );
  expect(graph.nodes.map(({ operation, type, value }) => `${operation} ${type} ${value}`)).toEqual([
    'keep method_declaration f',
    'keep formal_parameter a',
    'keep variable_declarator b',
    'insert variable_declarator a',
    'keep return_statement b',
  ]);
  expect(graph.changeGuided.join(' ')).toBe('1,3 2,3 3,1 3,2 3,3');
  expect(graph.dependencyGuided.join(' ')).toBe('3,1 2,3 4,2');
});

test('the code is one sequence of sub-tokens, with keywords around its edits', () => {
  expect(inputs('int minSize(int a);', 'int maxSize();').code.tokens.join(' ')).toBe(
    'int <UPDATEFROM> min size <UPDATETO> max size </UPDATE> ( <DEL> int a </DEL> ) ;',
  );
});

test("a comment's tokens are marked by the unit's kind and by what the change did to them", () => {
  const features = (doc) => inputs('int minSize();', 'int maxSize();', doc).comment.features;
  const [start, the, min, size, other] = features('/** the min size other */');
  expect(new Set([the, min, size]).size).toBe(3);
  expect([the, other]).toEqual([start, start]);
  expect(features('/** @return the min size other */')[0]).not.toBe(start);
});

test('of a long method, the signature, the returns and the change are read', () => {
  const filler = 'log.trace(step, more);'.repeat(150);
  const method = (call) => `Thing find(int key) { ${filler} ${call}(); ${filler} return found; }`;
  const { code, graph } = inputs(method('lock'), method('spin'));
  expect(code.tokens.length).toBeLessThan(60);
  expect(code.tokens.join(' ')).toMatch(
    /^thing find \( int key \).*lock <UPDATETO> spin.*return found/,
  );
  expect(graph.nodes.length).toBeLessThanOrEqual(32);
  expect(graph.nodes.map(({ value }) => value)).toEqual(
    expect.arrayContaining(['key', 'spin', 'found']),
  );
});

test('a body that does not parse still gives the token edits', () => {
  const { code, graph } = inputs('int f() { return a; }', 'int f() { return b. ; }');
  expect(graph.nodes).toEqual([]);
  expect(code.tokens).toContain('b');
});

test('a word outside the vocabulary can be copied, and only copied', () => {
  const encode = encoder({ tokens: SPECIAL_TOKENS, written: SPECIAL_TOKENS.length });
  const { keyOf, tokenOf } = encode(inputs('int a();', 'int zebra();'));
  expect(tokenOf(keyOf('zebra'))).toBe('zebra');
  expect(keyOf('giraffe')).toBe(UNKNOWN);
});
