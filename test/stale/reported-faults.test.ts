/** Faults that users have reported against other tools. The editor and debt ones are with those. */
import { test } from 'vitest';
import { check, inClass } from '../support/check.ts';

test('a record component is a parameter (error-prone 2321)', async () => {
  const source = `/**
 * A range of versions.
 *
 * @param lo the first, as {@code <major>:<minor>}
 * @param hi the last
 */
record Span(String lo, String hi) {}`;
  await check(source, {});
  await check(source, {
    change: { 'String hi': 'String upper' },
    findings: ['stale/param hi'],
    safe: { '@param hi': '@param upper' },
  });
});

test('a type parameter is not the HTML tag of the same name (checkstyle 1878)', async () => {
  const source = inClass(`/**
 * Boxes a value.
 *
 * <P>The result cannot be changed.
 *
 * @param <P> element type
 * @param value the element
 * @return a list of one
 */
<P> java.util.List<P> one(P value) { return java.util.List.of(value); }`);
  await check(source, {
    change: { '<P> java.util.List<P> one(P': '<E> java.util.List<E> one(E' },
    findings: ['stale/param <P>'],
    safe: { '@param <P>': '@param <E>' },
  });
});

test('an array and varargs are one signature (eclipse.jdt.ui 1438)', async () => {
  const source = inClass(`/**
 * As {@link #log(String, Object[])}, unprefixed.
 *
 * @param args the values
 */
void log(Object[] args) {}
void log(String prefix, Object[] args) {}`);
  await check(source, { change: { 'Object[] args': 'Object... args' } });
});

test('an override inherits what it leaves out (checkstyle 2411)', async () => {
  const source = inClass(`interface Sink {
  /**
   * Keeps text.
   *
   * @param text what to keep
   */
  void put(String text);
}
static class Mem implements Sink {
  /** {@inheritDoc} */
  @Override public void put(String text) {}
}`);
  await check(source, { change: { 'String text) {}': 'String line) {}' } });
});

test('an inline return counts as @return (eclipse.jdt.core 795)', async () => {
  const source = inClass(`/** {@return the row count, or {@code -1} if unknown} */
int rows() { return -1; }`);
  await check(source, { change: { 'int rows': 'long rows' } });
});

test('Markdown comments are read, but not their fences (checkstyle 16100)', async () => {
  const source = inClass(`/// Waits for \`millis\` and returns.
///
/// \`\`\`
/// @param notATag sample text with millis
/// \`\`\`
///
/// @param millis how long
void pause(long millis) {}`);
  await check(source, {
    change: { 'long millis': 'long delay' },
    findings: ['stale/param millis'],
    message: '`millis` is now `delay`; 2 mentions',
    safe: { '`millis`': '`delay`', '@param millis': '@param delay' },
  });
});

test('a snippet is not prose (error-prone 4914)', async () => {
  const source = inClass(`/**
 * Adds a listener.
 * {@snippet :
 *   @Override
 *   public void run() { // TODO your task here
 *   }
 * }
 *
 * @param task what to run
 */
void on(Runnable task) {}`);
  await check(source, {
    change: { 'Runnable task': 'Runnable handler' },
    findings: ['stale/param task'],
    safe: { '@param task': '@param handler' },
  });
});

test('a doc comment reaches across comments and annotations (checkstyle 43)', async () => {
  const source = inClass(`/**
 * Forgets an entry.
 *
 * @param key what to forget
 */
/*@ requires true; @*/
@SuppressWarnings({"unchecked", "rawtypes"}) // see review
@Deprecated
void drop(String key) {}`);
  await check(source, {
    change: { 'String key': 'String name' },
    findings: ['stale/param key'],
    safe: { '@param key': '@param name' },
  });
});

test('an added parameter gets a bare tag, with the line end of the file (vscode-java 3768, coc-java 143)', async () => {
  const source = inClass(`  /**
   * Opens a pool.
   *
   * @param size connections to keep
   */
  A(int size) {}`);
  await check(source, {
    change: { 'int size': 'int size, boolean fair' },
    findings: ['missing/param @param'],
    message: 'The new parameter `fair` has no `@param`',
    suggested: { 'to keep\n': 'to keep\n   * @param fair\n' },
  });
});

test('a checked @throws goes with its clause, and an unchecked one stays (checkstyle 432)', async () => {
  const source = inClass(`/**
 * Reads a file.
 *
 * @param name the file
 * @throws java.io.IOException if unreadable
 * @throws NullPointerException if {@code name} is null
 */
void load(String name) throws java.io.IOException { name.length(); }`);
  await check(source, {
    change: { ') throws java.io.IOException {': ') {' },
    findings: ['stale/throws java.io.IOException'],
    suggested: { ' * @throws java.io.IOException if unreadable\n': '' },
  });
});
