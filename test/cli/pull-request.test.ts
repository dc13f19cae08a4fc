import { chmodSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { brief, CANDOR, CURSOR, folder, MENDED, RENAMED, repository } from '../support/project.ts';

test('--staged reads the index, whatever the working tree has', () => {
  const project = repository({ 'A.java': CURSOR, 'B.java': CURSOR });
  project.write({ 'A.java': RENAMED });
  project.git('add', 'A.java');
  project.write({ 'A.java': MENDED, 'B.java': RENAMED, 'C.java': RENAMED });
  expect(brief(project.findings(['check', '--staged']))).toEqual(['A.java stale/param']);
  project.git('add', 'A.java');
  expect(project.run(['check', '--staged']).status).toBe(0);
});

test("the pre-commit hook's command stops a commit, also one made with -a", () => {
  const project = repository({ 'A.java': CURSOR });
  const [, args] = /entry: candor (.*)/.exec(readFileSync('.pre-commit-hooks.yaml', 'utf8'));
  const hook = `#!/bin/sh\nexec '${process.execPath}' '${CANDOR}' ${args}\n`;
  project.write({ '.git/hooks/pre-commit': hook, 'A.java': RENAMED });
  chmodSync(project.path('.git/hooks/pre-commit'), 0o755);
  expect(() => project.git('commit', '-am', 'Rename')).toThrow('`dx` is now `cols`');
  project.write({ 'A.java': MENDED });
  expect(project.git('commit', '-am', 'Rename')).toContain('1 file changed');
});

test.each([[['check', '--base', 'origin/main']], [['scan', '--history']]])(
  '%j in a shallow clone says how to deepen it',
  (args) => {
    const origin = repository({ 'A.java': CURSOR });
    origin.git('checkout', '-b', 'feature');
    origin.commit({ 'A.java': RENAMED });
    const clone = folder();
    clone.git('clone', '--depth=1', '--no-single-branch', pathToFileURL(origin.root).href, '.');
    expect(clone.run(args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('git fetch --unshallow'),
    });
    clone.git('fetch', '--unshallow');
    expect(brief(clone.findings(args))).toEqual(['A.java stale/param']);
  },
);

test('a linked worktree is checked against its own HEAD', () => {
  const [project, tree] = [repository({ 'src/A.java': CURSOR }), folder()];
  project.git('worktree', 'add', '-b', 'feature', tree.root);
  tree.commit({ 'src/A.java': RENAMED });
  expect(brief(tree.findings(['check', '--base', 'main'], { cwd: 'src' }))).toEqual([
    'A.java stale/param',
  ]);
});

test('a submodule is checked where it is named', () => {
  const [project, library] = [repository({ 'A.java': CURSOR }), repository({ 'B.java': CURSOR })];
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.root, 'lib');
  project.commit();
  project.write({ 'A.java': RENAMED, 'lib/B.java': RENAMED });
  expect(brief(project.findings(['check']))).toEqual(['A.java stale/param']);
  expect(brief(project.findings(['check', '.', 'lib']))).toEqual([
    'A.java stale/param',
    'lib/B.java stale/param',
  ]);
});

test('odd file names are read, in one order', () => {
  const names = ['-x.java', ':(top)*.java', 'a "b"\n\tc.java', '文 é/[A].java'];
  const all = (text) => Object.fromEntries(names.map((name) => [name, text]));
  const project = repository(all(CURSOR));
  project.write(all(RENAMED));
  project.git('add', '-A');
  const expected = names.map((name) => `${name} stale/param`);
  expect(brief(project.findings(['check', '--staged']))).toEqual(expected);
  project.commit();
  expect(brief(project.findings(['check', '--base', 'HEAD~']))).toEqual(expected);
  const dated = project.findings(['scan', '--history']);
  expect(dated.map(({ message }) => message)).toEqual(names.map(() => '`dx` is now `cols`'));
});
