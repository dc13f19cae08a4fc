import { appendFileSync, cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folder, RENAMED, repository, UGLY } from '../support/project.ts';

const brief = (findings) => findings.map(({ path, rule }) => `${path} ${rule}`);
const TODO = 'class A {} // TODO fill in\n';

test('reports all debt and every wrong tag, in git or not', () => {
  const files = { 'a/A.java': RENAMED, 'B.java': UGLY, 'notes.txt': TODO };
  for (const project of [folder(files), repository(files)]) {
    expect(brief(project.findings(['scan']))).toEqual([
      'B.java debt/unmarked',
      'a/A.java stale/param',
    ]);
  }
});

test('leaves out what git ignores and what the settings exclude', () => {
  const settings = '\uFEFF{"exclude": ["vendor", "**/*Test.java"]}';
  const project = repository({ '.gitignore': 'out/', '.candor.json': settings, 'A.java': TODO });
  project.write({ 'out/A.java': TODO, 'vendor/x/A.java': TODO, 'a/ATest.java': TODO });
  expect(brief(project.findings(['scan']))).toEqual(['A.java debt/marked']);
  expect(brief(project.findings(['scan', 'out']))).toEqual(['out/A.java debt/marked']);
});

test('a byte order mark and CRLF change no finding', () => {
  const text = `// TODO first\n${RENAMED}${UGLY}`;
  const clean = folder({ 'A.java': text }).findings(['scan']);
  expect(clean).toHaveLength(3);
  const saved = folder({ 'A.java': `\uFEFF${text.replaceAll('\n', '\r\n')}` });
  expect(saved.findings(['scan'])).toEqual(clean);
});

test("a file's text and name stay text in a terminal and a CI log", () => {
  const note = 'TODO \x1b[2J \u202E ##[error]x ##vso[task.complete]';
  const project = folder({ '::error title=a::b.java': `// ${note}\n` });
  for (const format of ['text', 'json']) {
    const { stdout } = project.run(['scan', '--format', format]);
    for (const raw of ['\x1b', '\u202E', '##[', '##vso[']) expect(stdout).not.toContain(raw);
    expect(stdout).not.toMatch(/^\s*::/m);
  }
  expect(project.findings(['scan'])[0].message).toBe(note);
});

describe('bad input', () => {
  test('a file in another encoding is checked, with a message that names the setting', () => {
    const project = folder({ 'A.java': Buffer.from('// TODO café\n', 'latin1') });
    expect(project.run(['scan'])).toMatchObject({
      stdout: expect.stringContaining('debt/marked'),
      stderr: expect.stringMatching(/A\.java.*not valid utf-8; set "encoding"/),
    });
    project.write({ '.candor.json': '{"encoding": "ISO-8859-1"}' });
    expect(project.findings(['scan'])[0].message).toBe('TODO café');
  });

  test.each([
    ['{"rules": {"debt/marked": "of"}}', '"rules.debt/marked"'],
    ['{"threshold": 1}', '"threshold": there is no such setting'],
    ['{"encoding": "utf-9"}', 'no encoding called "utf-9"'],
    ['[]', 'must be an object'],
    ['{,}', 'is not JSON'],
  ])('the settings %s are refused', (settings, reason) => {
    expect(folder({ 'A.java': TODO, '.candor.json': settings }).run(['scan'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
  });

  test('a damaged model is named, and fails the run only if its rule gates', () => {
    const project = folder({ 'A.java': TODO + UGLY });
    cpSync('models/debt', project.path('models/debt'), { recursive: true });
    appendFileSync(project.path('models/debt/score.onnx'), 'x');
    const env = { CANDOR_MODELS: project.path('models') };
    expect(project.run(['scan'], { env })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 finding;'),
      stderr: expect.stringContaining('score.onnx does not match its checksum'),
    });
    expect(project.run(['scan', '--fail-on', 'debt/*'], { env }).status).toBe(2);
  });
});
