import { expect, test } from 'vitest';
import { passagesOf } from '../../server/debt/passages.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import { findComments } from '../../server/java/lexer.ts';
import { phrasesOf } from '../../server/explain/phrases.ts';
import { recovery } from '../../training/debt/patterns.ts';

test.each([
  ['a really ugly fix here', [0, 2, 9, 1, 0], ['really ugly fix']],
  ['get rid of this now', [0, 9, 0, 5, 0], ['rid of this']],
  ['hacky, but quick', [9, 2, 4], ['hacky', 'but quick']],
  ['a workaround for the parser', [0, 9, 2, 2, 0], ['workaround']],
  ['one two three four five six', [9, 9, 9, 9, 9, 4], ['one two three four five', 'six']],
  ['nothing wrong', [-1, -2], []],
])('the phrases of %j', (words, scores, expected) => {
  const [comment] = findComments(`// ${words}`);
  const scored = passagesOf(comment)[0].tokens.map((token, at) => ({
    ...token,
    score: scores[at],
  }));
  expect(phrasesOf(parseDoc(comment), scored).map(({ text }) => text)).toEqual(expected);
});

test('a pattern is recovered if it mostly holds the strongest word, markers aside', () => {
  const sentence = (words, ...scores) => ({ words: words.split(' '), scores });
  expect(recovery([sentence('todo give up', 9, 2, 1), sentence('silly cache', 1, 2)])).toEqual({
    occurring: ['silly', 'give up'],
    recovered: ['give up'],
  });
});
