import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findComments } from '../../server/java/lexer.ts';
import { loadParser } from '../../server/java/parser.ts';
import { inClass, parser } from '../support/check.ts';

const comments = (text) => findComments(text).map((comment) => comment.text);

test('strings, characters and text blocks hold no comments', () => {
  const text = `s = "// a \\" /* b"; c = '"'; // one\nt = """\n  // c \\""" /* d */\n  """; /* two */`;
  expect(comments(text)).toEqual(['// one', '/* two */']);
});

test('adjacent line comments are one, unless the first trails code', () => {
  expect(comments('// a\r\n  // b\n\n// c')).toEqual(['// a\r\n  // b', '// c']);
  expect(comments('int a; // a\n// b')).toEqual(['// a', '// b']);
});

test('a header is read whole', () => {
  const text = inClass(
    '<T extends Number> List<T> f(A this, final @Size(2) int a[], T... b) throws X, y.Z {}',
  );
  expect(parser.file(text).declarations[1]).toMatchObject({
    name: 'f',
    type: 'List<T>',
    typeParameters: [{ name: 'T', type: 'Number' }],
    parameters: [
      { name: 'a', type: 'int[]' },
      { name: 'b', type: 'T...' },
    ],
    thrown: ['X', 'y.Z'],
    damaged: false,
  });
});

test.each(['\n', '\r\n', '\r'])('a line comment ends at %j', (end) => {
  const { declarations } = parser.file(`class A { // note${end}void f() {} }`);
  expect(declarations.map(({ name }) => name)).toEqual(['A', 'f']);
});

test('a body that does not parse leaves its header whole', () => {
  const [, method] = parser.file(inClass('void f(int a) { a.; }')).declarations;
  expect(method).toMatchObject({ name: 'f', damaged: false });
  expect(parser.syntax(method)).toBeUndefined();
});

test('declarations inside code are found, though the code around them is not parsed', () => {
  const text = inClass(`enum E { X(() -> { }) { void a() {} }, Y { void b() {} } }
void c() {
  for (int i = 0; ; ) { if (t == T.class) { use("}", new B(() -> { }) { void d() {} }); } }
  switch (x) { case 1 -> { record R(int r) { void e() {} } } }
}`);
  const names = parser.file(text).declarations.map(({ name }) => name);
  expect(names.join(' ')).toBe('A E X a Y b c B d R e');
});

test('deep nesting does not overflow the stack', () => {
  const file = parser.file(inClass(`int f() { return ${'('.repeat(5e4)}1${')'.repeat(5e4)}; }`));
  expect(file.declarations.map(({ name }) => name)).toEqual(['A', 'f']);
});

test('a file parses the same, whatever version of it was parsed before', async () => {
  const sample = `import a.B;
class A<T> { /** One. */ int a, b; enum E { X { void m() {} }, Y }
  record R(int é) { R {} } Object o = new Object() { int size(T t) throws B { return 0; } };
  /** Two. */ A(int a) {} @interface N { int v(); } static void f(String... s) {}\r\n}`;
  const pieces = [
    '',
    ' ',
    '\n',
    'x',
    '😀',
    ';',
    'class C {}',
    '} class D {',
    'int z;',
    'final ',
    '//',
  ];
  const offset = fc.nat(sample.length);
  const edits = fc.array(fc.tuple(offset, fc.nat(6), fc.constantFrom(...pieces)), { maxLength: 6 });
  const fresh = await loadParser();
  const plain = ({ declarations, imports, damaged }) => [
    declarations.map((each) => ({ ...each, file: 0, members: 0, owner: each.owner?.start })),
    { imports, damaged },
  ];
  const property = fc.property(edits, (some) => {
    let text = parser.file(sample).text;
    for (const [at, length, piece] of some) {
      const next = text.slice(0, at) + piece + text.slice(at + length);
      fresh.file('');
      const expected = fresh.file(next);
      expect(plain(parser.file(next))).toEqual(plain(expected));
      text = expected.damaged ? parser.file(text).text : next;
    }
  });
  fc.assert(property);
});
