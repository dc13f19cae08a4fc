import { expect, test } from 'vitest';
import { parseDoc } from '../../server/doc/parse.ts';
import { findComments } from '../../server/java/lexer.ts';

function units(text) {
  const { units } = parseDoc(findComments(text)[0]);
  return units.map(({ kind, start, end }) => `${kind}: ${text.slice(start, end)}`);
}

test('sentences and block tags are units, with exact spans', () => {
  const text = `/**
 * Sorts, e.g. by {@link A#b() key}. Stable
 * always.
 * <p>Fast.
 * @param a the list. Not null.
 * @exception E never
 * @since 2
 */`;
  expect(units(text)).toEqual([
    'summary: Sorts, e.g. by {@link A#b() key}.',
    'sentence: Stable\n * always.',
    'sentence: Fast.',
    'param: @param a the list. Not null.',
    'throws: @exception E never',
    'tag: @since 2',
  ]);
});

test('an inline return is a unit, and a full stop in code ends nothing', () => {
  expect(units('/** {@return {@code a. b} or none} More. */')).toEqual([
    'return: {@return {@code a. b} or none}',
    'sentence: More.',
  ]);
});

test.each([
  '/** Use it.\n * <pre>\n * a. B();\n * </pre>\n */',
  '/** Use it.\n * {@snippet :\n * @param a { }\n * }\n */',
  '/// Use it.\n/// ~~~\n/// @param a\n/// ~~~',
  '/// Use it.\n///\n///     run(a);',
])('a sample is not prose: %j', (text) => {
  expect(units(text).map((unit) => unit.split(':')[0])).toEqual(['summary', 'sample']);
});

test('{@inheritDoc} is noticed', () => {
  expect(parseDoc(findComments('/** {@inheritDoc} More. */')[0]).inherits).toBe(true);
  expect(parseDoc(findComments('/** {@code inheritDoc} */')[0]).inherits).toBe(false);
});
