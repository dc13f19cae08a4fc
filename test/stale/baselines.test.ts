import { describe, expect, test } from 'vitest';
import { afterSave } from '../../server/stale/baselines.ts';
import { check, edited, inClass, parser } from '../support/check.ts';

const WIDTH = inClass('/** Returns the min width. */\nint getMinWidth() { return w; }');

test('saving again does not make a stale comment fresh', async () => {
  await check(WIDTH, {
    saves: [{ getMinWidth: 'getMaxWidth' }, {}, { 'return w': 'return w + 1' }],
    findings: ['stale/text min'],
    suggested: { 'the min': 'the max' },
  });
});

test('rewording a unit makes that save its baseline', async () => {
  await check(WIDTH, { saves: [{ getMinWidth: 'getMaxWidth' }, { Returns: 'Gives' }] });
});

test('a method written since the commit is covered', async () => {
  await check(inClass('int w;'), {
    saves: [{ 'int w;': '/** @param dx columns */\nvoid move(int dx) {}' }, { 'int dx': 'int n' }],
    findings: ['stale/param dx'],
    safe: { '@param dx': '@param n' },
  });
});

test('so is a second rename', async () => {
  await check(inClass('/** @param a the step */\nvoid f(int a) {}'), {
    saves: [{ 'int a': 'int b' }, { '@param a': '@param b' }, { 'int b': 'int c' }],
    findings: ['stale/param b'],
    safe: { '@param b': '@param c' },
  });
});

test('a safe fix moves only the name along: the words around it are still judged', async () => {
  await check(inClass('/** @param millis the wait in milliseconds */\nvoid f(long millis) {}'), {
    saves: [{ 'long millis': 'long nanos' }, { '@param millis': '@param nanos' }],
    findings: ['stale/text milliseconds'],
    suggested: { milliseconds: 'nanoseconds' },
  });
});

test('a save of broken code loses no baseline', async () => {
  await check(inClass('int w;'), {
    saves: [
      { 'int w;': '/** @param dx columns */\nvoid move(int dx) {}' },
      { '(int dx) {}': '(int {' },
      { '(int {': '(int n) {}' },
    ],
    findings: ['stale/param dx'],
    safe: { '@param dx': '@param n' },
  });
});

test('saves that write no comment are not kept', () => {
  const saves = [1, 2, 3].map((n) => parser.file(WIDTH.replace('return w', `return ${n}`)));
  expect(saves.reduce(afterSave, [parser.file(WIDTH)])).toHaveLength(1);
});

describe('of saves that each write a comment', () => {
  const FIELDS = inClass('int a;\nint b;\nvoid move(int dx) {}');
  const [first, second] = [
    { 'void move': '/** @param dx columns */\nvoid move' },
    { 'int a': '/** A. */ int a' },
  ];

  test('the last serves for all, while the code stands', () => {
    const texts = [first, second].reduce(
      (all, save) => [...all, edited(all.at(-1), save)],
      [FIELDS],
    );
    const [committed, ...saves] = texts.map((text) => parser.file(text));
    expect(saves.reduce(afterSave, [committed]).map(({ text }) => text)).toEqual([
      FIELDS,
      texts[2],
    ]);
  });

  test.each([
    ['with', [first, { ...second, 'int dx': 'int n' }]],
    ['before', [first, { 'int dx': 'int n' }, second]],
    ['after', [first, second, { 'int dx': 'int n' }]],
  ])('none is lost whose code changes %s the next', async (_, saves) => {
    await check(FIELDS, { saves, findings: ['stale/param dx'], safe: { '@param dx': '@param n' } });
  });
});
