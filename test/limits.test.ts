import { describe, expect, test } from 'vitest';
import { editor } from './support/editor.ts';
import { brief, CURSOR, folder, RENAMED, repository } from './support/project.ts';

const TODO = 'class T {} // TODO mend\n';
/** A run that needs more than this, or more than a test's time, fails. */
const CAPPED = { env: { NODE_OPTIONS: '--max-old-space-size=400' } };
const nested = (depth) => 'class N {'.repeat(depth) + '}'.repeat(depth);

describe.each([
  ['larger than the limit of 16 MiB', () => ' '.repeat(2 ** 24 + 1)],
  ['comment longer than the limit of a million', () => '// Some words.\n'.repeat(500_000)],
  ['nest deeper than the limit of 500', () => nested(501)],
])('a file with %s', (reason, text) => {
  test('is refused by a command, which checks the others', () => {
    const run = folder({ 'A.java': text(), 'T.java': TODO }).run(['scan'], CAPPED);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
    expect(run.stdout).toContain('1 finding; 1 file checked');
  });

  test('is refused by the server, until it is within the limit', async () => {
    const client = await editor(folder(), CAPPED);
    const buffer = client.open('A.java', TODO + text());
    await buffer.shows([]);
    expect(await buffer.ask('candor/attributions', 'mend')).toBeNull();
    buffer.change([{ text: TODO }]);
    await buffer.save();
    await buffer.shows(['debt/marked TODO mend']);
    expect(client.messages).toEqual([expect.stringContaining(reason)]);
  });
});

test.each([
  [
    '100,000 lines',
    () =>
      `class G {\n${Array.from({ length: 25_000 }, (_, n) => `/** Gets ${n}. */\nint get${n}() {\n  return ${n};\n}\n`).join('')}}`,
  ],
  ['500 nested classes', () => nested(500)],
  [
    '50,000 nested brackets',
    () => `class P { int p = ${'('.repeat(50_000)}1${')'.repeat(50_000)}; }`,
  ],
  [
    'a comment of 900,000 characters',
    () => `/** ${'Runs {@link #a( or <b>x.\n'.repeat(36_000)} */ class D extends E {}`,
  ],
  [
    'a text block of 8 MB',
    () => `class S { void s() { s("""\n${'"a" \\n\n'.repeat(1_100_000)}"""); } }`,
  ],
])('a change beside %s is found', (_, text) => {
  const project = repository({ 'A.java': CURSOR + text() });
  project.write({ 'A.java': RENAMED + text() });
  expect(brief(project.findings(['check'], CAPPED))).toEqual(['A.java stale/param']);
});

test("prose past its limit is said to be unjudged, and the comment's tags are still checked", () => {
  const long = (text) => text.replace('Moves the cursor.', 'Moves it. '.repeat(5001));
  const project = repository({ 'A.java': long(CURSOR) });
  project.write({ 'A.java': long(RENAMED) });
  const stderr = expect.stringContaining('The prose of `move` is not judged');
  expect(project.run(['check'])).toMatchObject({ status: 1, stderr });
});
