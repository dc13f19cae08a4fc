import { describe, expect, test } from 'vitest';
import { DEFAULTS } from '../../server/settings.ts';
import { examine } from '../../server/stale/analyse.ts';
import { check, edited, inClass, parser } from '../support/check.ts';

describe('@return', () => {
  test('is stale on a method that became void', async () => {
    await check(inClass('/**\n * Adds.\n *\n * @return whether it did\n */\nboolean add();'), {
      change: { 'boolean add': 'void add' },
      findings: ['stale/return @return'],
      message: '`add` no longer returns `boolean`: it is now void',
      suggested: { ' *\n * @return whether it did\n': '' },
    });
  });

  test('is missing where the other tags are there', async () => {
    const change = { 'void add': 'boolean add' };
    await check(inClass('/** Adds. */\nvoid add(int a);'), { change });
    await check(inClass('/**\n * @param a one\n */\nvoid add(int a);'), {
      change,
      findings: ['missing/return @param'],
      suggested: { 'one\n': 'one\n * @return\n' },
    });
  });
});

describe('@throws', () => {
  const load = (type) =>
    'import java.io.*;\nimport java.util.concurrent.TimeoutException;\n' +
    inClass(`/**\n * Loads.\n * @throws ${type} if it fails\n */\nvoid load() throws ${type} {}`);

  test.each([
    ['is unchecked', 'IllegalStateException', ''],
    ['is unchecked, and another took its place', 'IllegalStateException', 'throws IOException '],
    ['is unknown, and covered by `Exception`', 'StoreException', 'throws Exception '],
    ['is covered by a declared supertype', 'FileNotFoundException', 'throws IOException '],
  ])('stays where the exception %s', async (_, type, clause) => {
    await check(load(type), { change: { [`() throws ${type} `]: `() ${clause}` } });
  });

  test('is left to the detector where the exception is not known to be checked', async () => {
    await check(load('StoreException'), {
      change: { '() throws StoreException': '()' },
      findings: ['stale/text StoreException'],
      suggested: { ' * @throws StoreException if it fails\n': '' },
    });
  });

  test('stays where its guard may have moved into another class', async () => {
    const guard = 'if (n == 0) throw new IllegalArgumentException();';
    const source = inClass(
      `/** @throws IllegalArgumentException if zero */\nvoid a(int n) { ${guard} }`,
    );
    const change = { [guard]: 'Sizes.check(n);' };
    await check(source, { change });
    // Not merely under the threshold: the detector is never asked.
    const [before, file] = [source, edited(source, change)].map((text) => parser.file(text));
    expect(examine(parser, { history: [before], file, settings: DEFAULTS }).suspects).toEqual([]);
  });

  test("knows this file's own checked exceptions", async () => {
    await check(`${load('Oops')}class Oops extends Exception {}`, {
      change: { '() throws Oops': '()' },
      findings: ['stale/throws Oops'],
      suggested: { ' * @throws Oops if it fails\n': '' },
    });
  });

  test('offers the exception that took its place, and keeps the description', async () => {
    await check(load('IOException'), {
      change: { '() throws IOException': '() throws TimeoutException' },
      findings: ['stale/throws IOException'],
      suggested: { '@throws IOException': '@throws TimeoutException' },
    });
  });

  test('is missing for an added exception', async () => {
    await check(load('IOException'), {
      change: { 'IOException {}': 'IOException, InterruptedException {}' },
      findings: ['missing/throws @throws'],
      suggested: { 'fails\n': 'fails\n * @throws InterruptedException\n' },
    });
  });
});
