import { expect, test } from 'vitest';
import { pairDeclarations } from '../../server/change/pairing.ts';
import { DEFAULTS } from '../../server/settings.ts';
import { findStale } from '../../server/stale/analyse.ts';
import { fixAll } from '../../server/stale/fix-all.ts';
import { edited, engine, parser } from '../support/check.ts';

const POOL = `package a;
public class Pool {
  public Pool(int size) { this.size = size; }
  public Item take(int count) { return items.remove(count); }
  public void drain() { items.clear(); }
  public static class Empty extends RuntimeException { int code = 1 + 2; }
}`;

/** What is said of a comment in another file, and the comment after the safe fixes. */
async function linked(doc, change, { pool = POOL, head = 'package a;', then = head, twin } = {}) {
  const [history, file] = [then, head].map((top) =>
    parser.file(`${top}\n/** ${doc} */ class User {}`),
  );
  const pairs = [[pool, change ? edited(pool, change) : ''], ...(twin ? [[twin, twin]] : [])];
  const others = pairs.map((sides) => pairDeclarations(...sides.map((text) => parser.file(text))));
  const revision = { history: [history], file, others, settings: DEFAULTS };
  const messages = (await findStale(engine, revision)).map(({ message }) => message);
  const [, fixed] = /\/\*\* (.*) \*\//.exec((await fixAll(engine, revision)).text);
  return fixed === doc ? messages : [...messages, fixed];
}

const TAKE = { take: 'borrow' };
const NO_DRAIN = { 'public void drain() { items.clear(); }': '' };

test.each([
  ['package a;', 'Pool'],
  ['package b; import a.Pool;', 'Pool'],
  ['package b; import a.*;', 'Pool'],
  ['package b;', 'a.Pool'],
])('a renamed member is followed from "%s" as %s', async (head, type) => {
  expect(await linked(`{@link ${type}#take(int) take}`, TAKE, { head })).toEqual([
    `\`${type}#take\` is now \`${type}#borrow\``,
    `{@link ${type}#borrow(int) borrow}`,
  ]);
});

test.each(['package b;', 'package a; import c.Pool;', 'package a; class Pool extends Base {}'])(
  'under "%s" the name means another type',
  async (head) => expect(await linked('{@link Pool#take}', TAKE, { head })).toEqual([]),
);

test('a renamed type is followed in links, @see and @throws', async () => {
  const doc = '{@link Pool}, {@link Pool#Pool(int)}';
  expect((await linked(doc, { Pool: 'Store' })).at(-1)).toBe(doc.replaceAll('Pool', 'Store'));
  expect((await linked('@see a.Pool#drain()', { Pool: 'Store' }))[1]).toBe('@see a.Store#drain()');
  expect(await linked('@throws Pool.Empty if so', { Empty: 'Dry' })).toEqual([
    '`Pool.Empty` is now `Pool.Dry`',
    '@throws Pool.Dry if so',
  ]);
});

test('a type is spelled as the imports now allow', async () => {
  const [then, change] = ['package b; import a.Pool;', { Pool: 'Store' }];
  const fixed = async (head) => (await linked('{@link Pool}', change, { then, head })).at(-1);
  expect(await fixed('package b; import a.Store;')).toBe('{@link Store}');
  expect(await fixed('package b;')).toBe('{@link a.Store}');
  expect(await linked('{@link Pool}', { 'package a': 'package c' })).toEqual([
    '`Pool` is now `c.Pool`',
    '{@link c.Pool}',
  ]);
});

test('a new signature is only suggested', async () => {
  expect(await linked('@see Pool#take(int)', { 'int count': 'long count' })).toEqual([
    '`Pool#take(int)` is now `Pool#take(long)`',
  ]);
});

test('what was removed is reported', async () => {
  expect(await linked('{@link Pool#drain()}', NO_DRAIN)).toEqual([
    '`Pool#drain()` no longer exists',
  ]);
  expect(await linked('{@link Pool} {@code Pool}')).toEqual(['`Pool` no longer exists']);
});

test('doubt gives silence', async () => {
  const inheriting = POOL.replace('class Pool', 'class Pool extends Base');
  expect(await linked('{@link Pool#drain()}', NO_DRAIN, { pool: inheriting })).toEqual([]);
  expect(await linked('{@link Pool#never()}', NO_DRAIN)).toEqual([]);
  expect(await linked('{@link Pool#take}', TAKE, { twin: POOL })).toEqual([]);
  expect(await linked('{@link Pool#take}', { take: 'borrow(' })).toEqual([]);
  for (const head of ['package b; import a.Pool;', 'package a; import library.*;']) {
    expect(await linked('{@link Pool}', undefined, { head })).toEqual([]);
  }
});
