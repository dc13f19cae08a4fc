import { expect, test } from 'vitest';
import { pairDeclarations } from '../../server/change/pairing.ts';
import { inClass, parser } from '../support/check.ts';

function pairs(before, after) {
  const name = (d) => `${d.owner.name}.${d.name}(${d.parameters.map(({ type }) => type)})`;
  const { byAfter } = pairDeclarations(parser.file(before), parser.file(after));
  return [...byAfter.values()]
    .filter((pair) => pair.after.kind !== 'class')
    .map((pair) => `${name(pair.before)} ${pair.certain ? '=' : '~'} ${name(pair.after)}`)
    .sort();
}

test('overloads pair with themselves in any order', () => {
  const [a, b] = ['void f(int a) {}', 'void f(String a) {}'];
  expect(pairs(inClass(a + b), inClass(b + a))).toEqual([
    'A.f(String) = A.f(String)',
    'A.f(int) = A.f(int)',
  ]);
});

test('a renamed method is known by its body', () => {
  const method = (name) => inClass(`int ${name}(int a) { return table.get(a) + 1; }`);
  expect(pairs(method('find'), method('lookUp'))).toEqual(['A.find(int) = A.lookUp(int)']);
});

test('a doc comment takes its baseline to a new overload', () => {
  const doc = '/** Sends the whole message. */';
  expect(
    pairs(inClass(`${doc} void f(int a) {}`), inClass(`void f(int a) {} ${doc} void f(long a) {}`)),
  ).toEqual(['A.f(int) = A.f(long)']);
});

test('a method is followed into a nested class', () => {
  const method = '/** Sends the whole message. */ void f() {}';
  expect(pairs(inClass(method), inClass(`class B { ${method} }`))).toEqual(['A.f() = B.f()']);
});

test('a constructor follows its renamed class', () => {
  const type = (name) => `/** A pool of things. */ class ${name} { ${name}(int a) {} }`;
  expect(pairs(type('A'), type('B'))).toEqual(['A.A(int) = B.B(int)']);
});

test('unrelated methods do not pair', () => {
  expect(pairs(inClass('int size() { return n; }'), inClass('void run(X x) { x.go(); }'))).toEqual(
    [],
  );
});
