import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brief, CURSOR, folder, RENAMED, repository, UGLY } from '../support/project.ts';

function renamed() {
  const project = repository({ 'src/Cursor.java': CURSOR });
  project.write({ 'src/Cursor.java': RENAMED });
  return project;
}

test('text shows the place, the reason and the fix', () => {
  expect(renamed().run(['check'])).toMatchObject({
    status: 1,
    stderr: '',
    stdout: `src/Cursor.java:5:13: warning: \`dx\` is now \`cols\` [stale/param]
     5 |    * @param dx columns
       |             ^^
  Safe fix: Change \`dx\` to \`cols\`
       -    * @param dx columns
       +    * @param cols columns

1 finding; 1 file checked. \`candor fix\` applies 1 safe fix.
`,
  });
});

test('colour is for a terminal, or on request', () => {
  const project = renamed();
  expect(project.run(['check'], { env: { FORCE_COLOR: '1' } }).stdout).toContain('\x1b[33m');
  expect(project.run(['check'], { env: { CI: 'true' } }).stdout).not.toContain('\x1b');
});

test('JSON has LSP ranges, and paths from the working directory', () => {
  const range = { start: { line: 4, character: 12 }, end: { line: 4, character: 14 } };
  expect(JSON.parse(renamed().run(['check', '--format=json'], { cwd: 'src' }).stdout)).toEqual({
    version: 1,
    findings: [
      {
        path: 'Cursor.java',
        rule: 'stale/param',
        severity: 'warning',
        confidence: 1,
        range,
        message: '`dx` is now `cols`',
        fingerprint: expect.stringMatching(/^[0-9a-f]{16}$/),
        fixes: [
          { title: 'Change `dx` to `cols`', safe: true, edits: [{ range, newText: 'cols' }] },
        ],
      },
    ],
  });
});

test('a fingerprint survives moved lines', () => {
  const project = renamed();
  const [{ fingerprint }] = project.findings(['check']);
  project.write({ 'src/Cursor.java': `\n\n${RENAMED}` });
  expect(project.findings(['check'])[0].fingerprint).toBe(fingerprint);
});

test('only new findings are reported, in untracked files too', () => {
  const old = `${RENAMED}// TODO an old one\n`;
  const project = repository({ 'A.java': old, '.gitignore': 'out/' });
  const edited = `\n${old.replace('an old', 'an\n// old')}\n// TODO a new one\n`;
  project.write({ 'A.java': edited, 'B.java': UGLY, 'out/C.java': UGLY });
  expect(brief(project.findings(['check']))).toEqual([
    'A.java debt/marked',
    'B.java debt/unmarked',
  ]);
  expect(brief(project.findings(['check', 'B.java']))).toEqual(['B.java debt/unmarked']);
});

test('only the exact rules gate, unless --fail-on says otherwise', () => {
  const project = repository({ 'A.java': CURSOR });
  project.write({ 'B.java': UGLY });
  const status = (...args) => project.run(['check', ...args]).status;
  expect([status(), status('--fail-on', 'stale/*,debt/*'), status('--fail-on', '*')]).toEqual([
    0, 1, 1,
  ]);
  expect(renamed().run(['check', '--fail-on', 'none']).status).toBe(0);
});

test('--base compares with the merge base', () => {
  const project = renamed();
  project.git('checkout', '-b', 'feature');
  project.commit();
  project.git('checkout', 'main');
  project.commit({ 'src/Cursor.java': `\n${RENAMED}` });
  project.git('checkout', 'feature');
  expect(project.run(['check'])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/--base.*scan/),
  });
  expect(brief(project.findings(['check', '--base', 'main']))).toEqual([
    'src/Cursor.java stale/param',
  ]);
});

test('a moved file keeps its baseline', () => {
  const project = repository({ 'a/Cursor.java': `${CURSOR}// TODO an old one\n` });
  rmSync(project.path('a'), { recursive: true });
  project.write({ 'b/Cursor.java': `${RENAMED}// TODO an old one\n` });
  expect(project.findings(['check']).map(({ message }) => message)).toEqual(['`dx` is now `cols`']);
});

test('before the first commit, every file is new', () => {
  const project = repository();
  project.write({ 'A.java': RENAMED });
  expect(brief(project.findings(['check']))).toEqual(['A.java stale/param']);
});

test.each([
  [['check', '--base', 'nowhere'], 'no commit "nowhere"'],
  [['check', '--base=--output=x'], 'no commit "--output=x"'],
  [['check', 'absent'], 'absent: no such file or folder'],
  [['check', '--fail-on', 'stale/parm'], '"stale/parm" matches none of'],
  [['check', '--format', 'xml'], 'Allowed choices are text, json'],
  [['chek'], 'Did you mean check?'],
])('%j exits 2 and says why', (args, reason) => {
  expect(renamed().run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test('outside git, or without it, check cannot work and says so', () => {
  expect(folder({ 'A.java': CURSOR }).run(['check'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no history to compare with'),
  });
  expect(renamed().run(['check'], { env: { PATH: '' } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('git is not installed'),
  });
});
