import { expect, test } from 'vitest';
import { CURSOR, folder, MENDED, RENAMED, repository } from '../support/project.ts';

const since = (project) =>
  project
    .findings(['scan', '--history'])
    .map(({ rule, message, since }) => [rule, message, since?.subject]);

test('a finding names the commit that made it stale, past reformatting and a move', () => {
  const member = (name, body) => `class A {
  /** Returns the min width. */
  int ${name}() { return ${body}; }
  // Many lines stay as they are,
  int a;
  int b;
  int c;
}\n`;
  const project = repository({ 'a/A.java': member('getMinWidth', 'w') });
  project.commit({ 'a/A.java': member('getMinWidth', '+w') }, 'Before');
  project.commit({ 'a/A.java': member('getMaxWidth', '+w') }, 'Culprit');
  const rewrapped = member('getMaxWidth', 'w').replace(
    '/** Returns the',
    '/**\n   * Returns\n   * the',
  );
  project.commit({ 'a/A.java': rewrapped }, 'Reformat');
  project.git('mv', 'a', 'b');
  project.commit({}, 'Move');
  expect(project.findings(['scan'])).toEqual([]);
  expect(since(project)).toEqual([
    ['stale/text', '`getMinWidth` is now `getMaxWidth`, but this still says "min"', 'Culprit'],
  ]);
});

test('a comment that was rewritten after the change is not judged against older code', () => {
  const getter = (doc, name) => `class A {\n  /** ${doc} */\n  int ${name}() { return w; }\n}\n`;
  const project = repository({ 'A.java': getter('Returns the min width.', 'getMinWidth') });
  project.commit({ 'A.java': getter('Returns the min width.', 'getMaxWidth') });
  project.commit({ 'A.java': getter('Returns the min width. Yes, really.', 'getMaxWidth') });
  expect(since(project)).toEqual([]);
});

test('old prose with no word to underline is let stand', () => {
  const finder = (signature) =>
    `class A {\n  /** @return how many are open */\n  ${signature};\n}\n`;
  const settings = '{ "thresholds": { "stale/text": 0 } }';
  const project = repository({ 'A.java': finder('int opened()'), '.candor.json': settings });
  project.commit({ 'A.java': finder('Set<Door> doors()') });
  expect(project.findings(['check', '--base', 'HEAD~'])[0].confidence).toBeGreaterThan(0.1);
  expect(since(project)).toEqual([]);
});

test('a link is followed to what its member became', () => {
  const linking = (name) => `class A {
  /** Like {@link #sizeOf()}. */
  int count() { return 0; }
  int ${name}() { return items.size() + 1; }
}\n`;
  const project = repository({ 'A.java': linking('sizeOf') });
  project.commit({ 'A.java': linking('lengthOf') }, 'Culprit');
  project.commit({ 'A.java': `${linking('lengthOf')}\n` });
  expect(since(project)).toEqual([['stale/reference', '`sizeOf` is now `lengthOf`', 'Culprit']]);
});

test('debt gets its age, and what is not committed has none', () => {
  const project = repository();
  project.write({ 'A.java': '// TODO split this\nclass A {}\n' });
  project.git('add', '-A');
  project.git('commit', '-m', 'Long ago', '--date', '2001-02-03T12:00:00');
  project.commit({ 'A.java': '// TODO split\n// this\nclass A { int a; }\n' });
  project.write({ 'B.java': '// TODO a new one\n' });
  expect(project.findings(['scan', '--history']).map(({ since }) => since)).toEqual([
    { id: project.git('rev-parse', 'HEAD~').trim(), date: '2001-02-03', subject: 'Long ago' },
    undefined,
  ]);
  expect(project.run(['scan', '--history'])).toMatchObject({
    stdout: expect.stringMatching(/Written \d\d years ago, on 2001-02-03, in \w{10}: Long ago/),
    stderr: expect.stringContaining('2 of 2 files'),
  });
});

test('fix --history applies what only history makes safe, and keeps line ends', () => {
  const twice = (text) => text + text.replace('Cursor', 'Caret').replaceAll('cursor', 'caret');
  const project = repository({ 'A.java': twice(CURSOR), '.gitattributes': '* text eol=crlf' });
  project.commit({ 'A.java': twice(RENAMED).replaceAll('\n', '\r\n') });
  expect(project.run(['fix', '--all']).stdout).toContain('Applied 0 fixes. 2 findings left');
  expect(project.run(['scan', '--history']).stdout).toContain('`candor fix --history` applies 2');
  expect(project.run(['fix', '--history']).stdout).toContain('Applied 2 fixes.\n');
  expect(project.read('A.java')).toBe(twice(MENDED).replaceAll('\n', '\r\n'));
});

test("fix --all acts on scan's findings, outside git too", () => {
  const project = folder({ 'A.java': RENAMED });
  project.run(['fix', '--all', '--suggestions']);
  expect(project.read('A.java')).toBe(MENDED);
  expect(project.run(['scan', '--history'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no history'),
  });
});
