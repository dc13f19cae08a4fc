import { expect, test } from 'vitest';
import { editDistance, gleu, meteor, sari } from '../../training/hatcup/metrics.ts';
import { proportion } from '../../training/proportion.ts';

const words = (text) => text.split(' ');
const [OLD, NEW] = ['gets the min width of this box', 'gets the max width of this box'].map(words);

test('edit distance counts words', () => {
  expect(editDistance(words('the minimum width'), words('a maximum width now'))).toBe(3);
});

test('METEOR weighs recall, matches stems and penalises fragments', () => {
  expect(meteor(words('a b c d'), words('a b c d'))).toBeCloseTo(1 - 0.5 / 64);
  expect(meteor(words('sorted lists'), words('sorts list'))).toBeCloseTo(1 - 0.5 / 8);
  // Precision 1 and recall 1/2, in two chunks of one word.
  expect(meteor(words('a c'), words('a b c d'))).toBeCloseTo((5 / 9.5) * 0.5);
});

test('SARI is full for the truth, and gives nothing for an addition that was not made', () => {
  expect(sari(OLD, NEW, NEW)).toBe(1);
  // Of 7, 6, 5 and 4 n-grams kept, 6, 4, 2 and 1 were to be. Nothing was wrongly deleted.
  const kept = 12 / 13 + 8 / 10 + 4 / 7 + 2 / 5;
  expect(sari(OLD, OLD, NEW)).toBeCloseTo((kept + 4) / 12);
});

test('GLEU charges more for a stale word left in than for a wrong new one', () => {
  const wrong = words('gets the top width of this box');
  expect(gleu([[OLD, NEW, NEW]])).toBe(1);
  expect(gleu([[OLD, wrong, NEW]])).toBeCloseTo(((6 / 7) * (4 / 6) * (2 / 5) * (1 / 4)) ** 0.25);
  expect(gleu([[OLD, OLD, NEW]])).toBe(0);
});

test('a proportion comes with its Wilson interval', () => {
  expect(proportion(50, 100)).toBe('50.0% (50/100; 40.4–59.6)');
});
