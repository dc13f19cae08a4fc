import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyActions,
  deriveActions,
  readSequence,
  resolveActions,
  START,
  subTokens,
  writeSequence,
} from '../../server/doc/edit-sequence.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { renderEdits } from '../../server/doc/render.ts';
import { deleteUnit } from '../../server/doc/tag-edits.ts';
import { findComments } from '../../server/java/lexer.ts';
import { applyEdits } from '../../server/text/edit.ts';

const tokens = (text) => [START, ...text.split(' ')];

describe('edit sequences', () => {
  test.each([
    ['a b c', 'a x c', '<UPDATEFROM> b <UPDATETO> x </UPDATE>'],
    ['a b', 'x a b', '<TAG> <s> <INSERT> x </INSERT>'],
    ['a b c d b', 'a b c d', '<TAG> d <DEL> b </DEL>'],
  ])('%s to %s', (before, after, sequence) => {
    expect(writeSequence(deriveActions(tokens(before), tokens(after))).join(' ')).toBe(sequence);
  });

  test('an ambiguous anchor applies nowhere, and a cut sequence is not read', () => {
    expect(
      applyActions(tokens('a a'), [{ anchor: [], remove: ['a'], insert: [] }]),
    ).toBeUndefined();
    expect(readSequence(['<UPDATEFROM>', 'a', '<UPDATETO>', 'b'])).toBeUndefined();
  });

  test('deriving, writing, reading and applying gives the target', () => {
    const comment = fc.array(fc.constantFrom('a', 'b', 'c', 'the', '.'), { maxLength: 14 });
    fc.assert(
      fc.property(comment, comment, (a, b) => {
        const [before, after] = [a, b].map((words) => [START, ...words]);
        const actions = readSequence(writeSequence(deriveActions(before, after)));
        expect(applyActions(before, actions)).toEqual(after);
      }),
    );
  });
});

describe('rendering', () => {
  function rewritten(text, target, identifiers = []) {
    const doc = parseDoc(findComments(text)[0]);
    const [unit] = doc.units;
    const wanted = parseDoc(findComments(`/** ${target} */`)[0]).units[0];
    const edits = resolveActions(unit, deriveActions(subTokens(unit), subTokens(wanted)));
    return applyEdits(text, renderEdits(doc, unit, edits, identifiers));
  }

  test.each([
    ['/** Gets {@code groupId}. */', 'gets userId.', '/** Gets {@code userId}. */'],
    ['/** Up to MIN_SIZE. */', 'up to max_size.', '/** Up to MAX_SIZE. */'],
    ['/** Always sorts it. */', 'sorts it.', '/** Sorts it. */'],
    ['/** Sorts it. */', 'always sorts it.', '/** Always sorts it. */'],
    ['/** The key, or {@code null}. */', 'the key.', '/** The key. */'],
    ['/** The <b>old</b>\r\n * key. */', 'the new key.', '/** The <b>new</b>\r\n * key. */'],
    ['/// The `old` key.', 'the new key, if any.', '/// The `new` key, if any.'],
  ])('%j becomes "%s"', (text, target, expected) => {
    expect(rewritten(text, target)).toBe(expected);
  });

  test('a word takes the spelling that the code has', () => {
    expect(rewritten('/** Gets a name. */', 'gets a httpUrl.', ['HttpURL'])).toBe(
      '/** Gets a HttpURL. */',
    );
  });

  test('any edit leaves one whole comment, and all outside it as it was', () => {
    const piece = fc.constantFrom(
      ...['word', 'userId', '.', '*', '/', '\\', 'u', '{@code a b}', '<b>x</b>', '`c`', '\n', '😀'],
      ...['{@link #f(int) g}', '&lt;', '@param p', '{', '}', '<pre>', '[A]', ' ', ' ', ' '],
    );
    const word = fc.constantFrom('*', '/', '*/', '\\', 'u0041', '}', '@', '`', 'new', ['a', 'b']);
    const edit = fc.record({ a: fc.nat(), b: fc.nat(3), words: fc.array(word, { maxLength: 3 }) });
    let rendered = 0;
    fc.assert(
      fc.property(fc.array(piece, { size: 'medium' }), fc.boolean(), edit, (pieces, md, e) => {
        const body = pieces.join('').replaceAll('*/', '* /');
        const source = md
          ? `/// ${body.replaceAll('\n', '\n/// ')}`
          : `/** ${body.replaceAll('\n', '\n * ')} */`;
        const text = `int a;\n${source}\nint b;`;
        const doc = parseDoc(findComments(text)[0]);
        const unit = doc.units[e.a % doc.units.length];
        if (!unit) return;
        const from = e.a % (unit.tokens.length + 1);
        const to = Math.min(unit.tokens.length, from + e.b);
        const edits = renderEdits(doc, unit, [{ from, to, words: e.words }]);
        if (!edits) return;
        rendered++;
        const result = applyEdits(text, edits);
        const [comment, ...others] = findComments(result);
        expect([comment.style, others]).toEqual([doc.comment.style, []]);
        expect(result).toBe(`int a;\n${comment.text}\nint b;`);
      }),
      { numRuns: 2000 },
    );
    expect(rendered).toBeGreaterThan(1000);
  });
});

test.each([
  ['/** One. <p>Gone.</p> <p>Two.</p> */', '/** One. <p>Two.</p> */'],
  ['/** One. <p>Two. Gone.</p> */', '/** One. <p>Two.</p> */'],
  ['/** One. <p>Gone. Two.</p> */', '/** One. <p>Two.</p> */'],
  ['/**\n * One.\n * <p>\n * Gone.\n *\n * @return x\n */', '/**\n * One.\n *\n * @return x\n */'],
  ['/** One. <ul><li>Gone.</li><li>Two.</li></ul> */', '/** One. <ul><li>Two.</li></ul> */'],
])('deleting a sentence of %j leaves no empty block', (text, expected) => {
  const doc = parseDoc({ style: 'doc', text, start: 0, end: text.length });
  const unit = doc.units.find(({ tokens }) => tokens[0].text === 'Gone');
  expect(applyEdits(text, [deleteUnit(doc, unit)])).toBe(expected);
});
