import { test } from 'vitest';
import { check, inClass } from '../support/check.ts';

const DRAIN = '/** Empties the queue into the sink. */\nvoid drainAll(int limit) { pump(limit); }';

test('links, @see and code spans follow a renamed method, in any comment of the file', async () => {
  const source = `/** Call {@link #drainAll(int)} or {@code drainAll(n)}. */\n${inClass(
    `${DRAIN}\n/**\n * Stops.\n * @see A#drainAll\n */\nvoid stop() {}`,
  )}`;
  await check(source, {
    change: { 'void drainAll': 'void flushAll' },
    findings: ['stale/reference drainAll', 'stale/reference drainAll'],
    safe: { drainAll: 'flushAll' },
  });
});

test("another class's member of that name is left alone", async () => {
  await check(inClass(`${DRAIN}\n/** Unlike {@link Other#drainAll(int)}. */\nvoid stop() {}`), {
    change: { 'void drainAll': 'void flushAll' },
  });
});

test('a new signature is a suggestion, since the link may mean something else now', async () => {
  await check(inClass(`${DRAIN}\n/** See {@link #drainAll(int)}. */\nvoid stop() {}`), {
    change: { 'int limit': 'int limit, List<String> into' },
    findings: ['stale/reference #drainAll(int)'],
    suggested: { '#drainAll(int)': '#drainAll(int, List)' },
  });
});

test('a link stays while an overload still answers to it', async () => {
  await check(inClass(`${DRAIN}\n/** See {@link #drainAll(int)}. */\nvoid stop() {}`), {
    change: { 'void drainAll(int limit)': 'void drainAll(int n) {}\nvoid drainAll(long limit)' },
  });
});

test('a Markdown link follows too', async () => {
  await check(inClass(`${DRAIN}\n/// See [#drainAll(int)].\nvoid stop() {}`), {
    change: { 'void drainAll': 'void flushAll' },
    findings: ['stale/reference drainAll'],
    safe: { '#drainAll': '#flushAll' },
  });
});

test('a link to nothing is reported only where nothing can be inherited', async () => {
  const source = '/** See {@link #gone()}. */\nclass A {}';
  await check(source, { findings: ['stale/reference #gone()'] });
  await check(source.replace('A {', 'A extends B {'), {});
});

test('a line comment follows a renamed variable, but an ordinary word does not', async () => {
  const source = inClass(`int f() {
  // maxSize bounds the total
  int maxSize = 3;
  int total = maxSize * 2;
  return total;
}`);
  await check(source, {
    change: {
      'int maxSize': 'int limit',
      '= maxSize': '= limit',
      'int total': 'int sum',
      'return total': 'return sum',
    },
    findings: ['stale/reference maxSize'],
    safe: { '// maxSize': '// limit' },
  });
});
