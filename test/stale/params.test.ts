import { test } from 'vitest';
import { check, inClass } from '../support/check.ts';

const COPY = inClass(`/**
 * Copies {@code count} bytes, unless {@code other.count} or {@code "count"} says no.
 *
 * @param source where to read
 * @param count how many,
 *     at most
 */
void copy(byte[] source, int count) { use(source, count); }`);

test("a rename reaches the tag and each mention, but not a member's name or a string", async () => {
  await check(COPY, {
    change: { 'int count': 'int n', 'source, count)': 'source, n)' },
    findings: ['stale/param count'],
    safe: { '{@code count}': '{@code n}', '@param count': '@param n' },
  });
});

test('a new name with a new type is only a suggestion', async () => {
  await check(inClass('/** @param id which one */\nvoid f(int id) {}'), {
    change: { 'int id': 'User user' },
    findings: ['stale/param id'],
    suggested: { '@param id': '@param user' },
  });
});

test('the tag of a removed parameter is deleted only on request, with all of its lines', async () => {
  await check(COPY.replace(/Copies.*/, 'Copies.'), {
    change: { ', int count': '', ', count)': ')' },
    findings: ['stale/param count'],
    message: '`count` is no longer a parameter',
    suggested: { ' * @param count how many,\n *     at most\n': '' },
  });
});

test('tags follow a reordering, each with its description', async () => {
  const [first, second] = ['@param source where to read', '@param count how many,\n *     at most'];
  await check(COPY, {
    change: { 'byte[] source, int count': 'int count, byte[] source' },
    findings: ['stale/param source'],
    safe: { [`${first}\n * ${second}`]: `${second}\n * ${first}` },
  });
});

test('reformatting, an annotation and a body edit are silent', async () => {
  await check(COPY, {
    change: { 'void copy(': '@Deprecated\nvoid copy(\n\tfinal ', '{ use(': '{\n log(); use(' },
  });
});

test('annotated varargs and a receiver are read rightly', async () => {
  const source = inClass('/** @param all the values */\nvoid f(Object... all) {}');
  await check(source, { change: { 'f(Object...': 'f(A this, Object @Nullable ...' } });
});

test("a compact constructor has its record's components", async () => {
  await check('record R(int low) {\n/** @param low the bound */\nR {}\n}', {
    change: { 'int low': 'int least' },
    findings: ['stale/param low'],
    safe: { '@param low': '@param least' },
  });
});

test('methods of anonymous classes are judged', async () => {
  const source = inClass('Object o = new Object() {\n/** @param a one */\nvoid f(int a) {}\n};');
  await check(source, {
    change: { 'int a': 'int größe' },
    findings: ['stale/param a'],
    safe: { '@param a': '@param größe' },
  });
});

test('what was wrong before the change is left to a scan', async () => {
  const source = inClass('/** @param size how many */\nvoid f(int length) {}');
  await check(source, { change: { '{}': '{ run(); }' } });
  await check(source, {
    findings: ['stale/param size'],
    message: '`f` has no parameter `size`',
    suggested: { '@param size': '@param length' },
  });
});

test('a half-typed header is skipped, and its neighbour is not', async () => {
  const source = inClass(
    '/** @param b two */\nvoid g(int b) {}\n/** @param a one */\nvoid f(int a) {}',
  );
  await check(source, {
    change: { 'f(int a)': 'f(int , ', 'int b': 'int c' },
    findings: ['stale/param b'],
    safe: { '@param b': '@param c' },
  });
});

test('no tag is demanded of a comment that documents no parameter', async () => {
  await check(inClass('/** Runs it. */\nvoid f(int a) {}'), {
    change: { 'int a': 'int a, int b' },
  });
});

test('a missing tag goes in the order of the parameters', async () => {
  await check(inClass('/// Runs.\n/// @param b two\nvoid f(int b) {}'), {
    change: { 'int b': 'long a, int b' },
    findings: ['missing/param @param'],
    suggested: { '/// @param b': '/// @param a\n/// @param b' },
  });
});
