import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyActions,
  deriveActions,
  readSequence,
  START,
  writeSequence,
} from '../../server/doc/edit-sequence.ts';
import { proposeEdits } from '../../server/hatcup/decoding.ts';
import { END, SPECIAL_TOKENS } from '../../server/hatcup/encoding.ts';
import { editGrammar, isWordToken } from '../../server/hatcup/grammar.ts';

const comments = fc
  .array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 1, maxLength: 10 })
  .map((words) => [START, ...words]);

test('the grammar admits every sequence that can be derived', () => {
  fc.assert(
    fc.property(comments, comments, (before, after) => {
      fc.pre(before.join() !== after.join());
      let grammar = editGrammar(before);
      for (const token of [...writeSequence(deriveActions(before, after)), END]) {
        expect(grammar.allowed.includes(token) || (grammar.open && isWordToken(token))).toBe(true);
        grammar = grammar.after(token);
      }
    }),
  );
});

test('every sequence that the grammar admits applies', () => {
  let finished = 0;
  fc.assert(
    fc.property(comments, fc.infiniteStream(fc.nat()), (comment, dice) => {
      const tokens = [];
      for (
        let grammar = editGrammar(comment);
        !grammar.allowed.includes(END) || tokens.length < 6;
      ) {
        const options = [
          ...grammar.allowed.filter((t) => t !== END),
          ...(grammar.open ? ['x'] : []),
        ];
        if (options.length === 0 || tokens.length > 40) return;
        tokens.push(options[dice.next().value % options.length]);
        grammar = grammar.after(tokens.at(-1));
      }
      finished++;
      expect(applyActions(comment, readSequence(tokens))).toBeDefined();
    }),
    { numRuns: 2000 },
  );
  expect(finished).toBeGreaterThan(100);
});

/** A decoder that gives these whole sequences these probabilities. */
function decoderOf(sequences) {
  const rows = Object.entries(sequences).map(([text, p]) => [`${START} ${text} ${END} `, p]);
  const tokens = [...SPECIAL_TOKENS, ...'abcdefghijklwxyz'];
  const mass = (prefix) =>
    rows.reduce((sum, [text, p]) => sum + (text.startsWith(prefix) ? p : 0), 0);
  let prefixes = [''];
  return {
    keyOf: (token) => tokens.indexOf(token),
    tokenOf: (key) => tokens[key],
    async step(moves) {
      prefixes = moves.map(({ parent, key }) => `${prefixes[parent]}${tokens[key]} `);
      return prefixes.map((prefix) => {
        const probability = (key) => mass(`${prefix}${tokens[key]} `) / mass(prefix);
        const ranked = [...tokens.keys()].sort((a, b) => probability(b) - probability(a));
        return { probability, best: (count, wanted) => ranked.filter(wanted).slice(0, count) };
      });
    },
  };
}

test('long quotations, whose cost comes late, do not crowd out a short edit', async () => {
  const comment = [START, ...'abcdefghijkl'];
  const sequences = { '<UPDATEFROM> l <UPDATETO> x </UPDATE>': 0.08 };
  for (const quoted of ['a b', 'a b c', 'c d', 'c d e', 'e f', 'e f g', 'g h', 'g h i']) {
    for (const word of 'wxyz')
      sequences[`<UPDATEFROM> ${quoted} <UPDATETO> ${word} </UPDATE>`] = 0.025;
  }
  const [best] = await proposeEdits(decoderOf(sequences), comment);
  expect(best.actions).toEqual([{ anchor: [], remove: ['l'], insert: ['x'] }]);
});

test('the beam finds the best whole rewrite, sums equal ones, and drops what cannot apply', async () => {
  const comment = [START, 'a', 'b', 'c', 'a'];
  const decoder = decoderOf({
    '<DEL> a </DEL>': 0.3,
    '<UPDATEFROM> b <UPDATETO> b </UPDATE>': 0.2,
    '<UPDATEFROM> b <UPDATETO> x </UPDATE>': 0.14,
    '<UPDATEFROM> b <UPDATETO> y </UPDATE>': 0.13,
    '<DEL> c </DEL>': 0.12,
    '<TAG> b <DEL> c </DEL>': 0.11,
  });
  const proposals = (await proposeEdits(decoder, comment)).filter((p) => p.probability > 0);
  expect(
    proposals.map((p) => [applyActions(comment, p.actions).slice(1).join(''), p.probability]),
  ).toEqual([
    ['aba', expect.closeTo(0.23)],
    ['axca', expect.closeTo(0.14)],
    ['ayca', expect.closeTo(0.13)],
  ]);
});
