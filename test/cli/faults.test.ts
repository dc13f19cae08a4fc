import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, linkSync, lstatSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { brokenGit, dyingRuntime } from '../support/faults.ts';
import {
  brief,
  CANDOR,
  CURSOR,
  folder,
  MENDED,
  RENAMED,
  repository,
  UGLY,
} from '../support/project.ts';
import { lacks, NO_NAMESPACES } from '../support/tools.ts';

const saying = (words, status = 2) => ({ status, stderr: expect.stringContaining(words) });

function renamed(more = '') {
  const project = repository({ 'A.java': CURSOR + more });
  project.write({ 'A.java': RENAMED + more });
  return project;
}

describe('fix', () => {
  test('writes through a symbolic link', () => {
    const project = renamed();
    symlinkSync('A.java', project.path('Link.java'));
    expect(project.run(['fix', 'Link.java']).status).toBe(0);
    expect(lstatSync(project.path('Link.java')).isSymbolicLink()).toBe(true);
    expect(project.read('A.java')).toBe(MENDED);
  });

  test('cuts no hard link', () => {
    const project = renamed();
    linkSync(project.path('A.java'), project.path('twin'));
    expect(project.run(['fix'])).toMatchObject(saying('A.java was not changed: it has other hard'));
    expect(project.read('A.java')).toBe(RENAMED);
  });

  test.skipIf(lacks('strace')).each([
    ['fsync', RENAMED],
    ['chmod,fchmodat', RENAMED],
    ['rename,renameat,renameat2', RENAMED],
    ['exit_group', MENDED],
  ])('killed at %s, leaves the file old or new', (calls, expected) => {
    const project = renamed();
    const under = ['strace', '-e', `trace=${calls}`, '-e', `inject=${calls}:signal=KILL`];
    expect(project.run(['fix'], { under }).signal).toBe('SIGKILL');
    expect(project.read('A.java')).toBe(expected);
  });
});

describe.skipIf(NO_NAMESPACES)('a disk that fills up halfway', () => {
  /** Runs a script in a copy of the project, on a disk with room for one more page. */
  function onFullDisk(project, script) {
    const fill = 'head -c 4096 /dev/zero > room; cat /dev/zero > filler 2> /dev/null; rm room';
    const setUp = `mount -t tmpfs -o size=1m disk "$0" && cp -a . "$0" && cd "$0" && { ${fill}; }`;
    const under = ['unshare', '-rm', 'sh', '-c', `${setUp} && ${script}`, folder().root];
    return project.run([], { under });
  }

  test('loses no text to fix', () => {
    const padding = '// Padding.\n'.repeat(1000);
    const run = onFullDisk(renamed(padding), '"$@" fix >&2; echo $?; ls -A; cat A.java');
    expect(run.stderr).toContain('A.java was not changed: ENOSPC');
    expect(run.stdout).toBe(`2\n.git\nA.java\nfiller\n${RENAMED}${padding}`);
  });

  test('is not passed off as a whole report', () => {
    const project = folder({ 'A.java': 'int a; // TODO mend\n\n'.repeat(50) });
    expect(onFullDisk(project, '"$@" scan --format json > report')).toMatchObject(saying('ENOSPC'));
  });
});

describe.skipIf(NO_NAMESPACES).each([
  ['in git', repository],
  ['outside git', folder],
])('%s, what may not be read is named', (_, make) => {
  // In a namespace of its own, not even root may read it.
  const under = ['unshare', '--user'];

  test('a file, which fails the run', () => {
    const project = make({ 'A.java': UGLY, 'B.java': UGLY });
    chmodSync(project.path('A.java'), 0);
    const run = project.run(['scan'], { under });
    expect(run).toMatchObject(saying('A.java was skipped: EACCES'));
    expect(run.stdout).toContain('1 finding; 1 file checked');
  });

  test('a folder', () => {
    const project = make({ 'B.java': UGLY });
    project.write({ 'closed/A.java': UGLY });
    chmodSync(project.path('closed'), 0);
    const run = project.run(['scan'], { under });
    chmodSync(project.path('closed'), 0o700);
    expect(run).toMatchObject(saying('closed', 0));
  });
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is not passed over', () => {
  const project = repository({ 'B.java': UGLY });
  writeFileSync(
    Buffer.concat([Buffer.from(project.path('caf')), Buffer.from('é.java', 'latin1')]),
    UGLY,
  );
  expect(project.run(['scan'])).toMatchObject(saying('caf\uFFFD.java was skipped'));
  expect(project.run(['check'])).toMatchObject(saying('caf\uFFFD.java was skipped'));
});

test('with both of its pipes closed, a command still gives its own exit code', async () => {
  const project = renamed('// caf\xE9');
  project.write({ 'B.java': Buffer.from('// caf\xE9', 'latin1') });
  const child = spawn(process.execPath, [CANDOR, 'fix'], { cwd: project.root });
  for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(project.read('A.java')).toContain(MENDED);
});

describe('git', () => {
  test('that hangs is given up on, and is not taken for a repository with no commit', () => {
    const run = renamed().run(['check'], { env: brokenGit('--verify', 'exec sleep 100') });
    expect(run).toMatchObject(saying('git gave no answer in 10 seconds'));
  });

  test.each(['--show-toplevel', 'cat-file'])('that crashes at %s fails explain too', (words) => {
    const run = renamed().run(['explain', 'A.java:3'], { env: brokenGit(words, 'kill -SEGV $$') });
    expect(run).toMatchObject(saying('git failed: SIGSEGV'));
  });

  test('that has lost an object does not make a changed file look new', () => {
    const project = renamed();
    const [, start, rest] = /(..)(.*)/.exec(project.git('rev-parse', 'HEAD:A.java'));
    rmSync(project.path(`.git/objects/${start}/${rest}`));
    expect(project.run(['check'])).toMatchObject(saying('git lacks the object'));
  });

  test('amid a rebase, names the file with a conflict and checks the others', () => {
    const field = (name) => `class B {\n  int ${name};\n}\n`;
    const project = repository({ 'A.java': CURSOR, 'B.java': field('a') });
    project.git('branch', 'side');
    project.commit({ 'B.java': field('b') });
    project.git('switch', 'side');
    project.commit({ 'A.java': RENAMED, 'B.java': field('c') });
    expect(() => project.git('rebase', 'main')).toThrow();
    const conflict = project.read('B.java');

    expect(brief(project.findings(['check']))).toEqual(['A.java stale/param']);
    expect(project.run(['check', '--staged'])).toMatchObject(saying('B.java has a conflict'));
    expect(project.run(['fix'])).toMatchObject(saying('B.java does not parse in full', 0));
    expect([project.read('A.java'), project.read('B.java')]).toEqual([MENDED, conflict]);
  });
});

test("a dead models' thread is named, and markers are still found", () => {
  const project = folder({ 'A.java': `${UGLY}// TODO mend` });
  const run = project.run(['scan', '--fail-on', 'debt/*'], { env: dyingRuntime(Infinity) });
  expect(run).toMatchObject(saying("The models' thread died"));
  expect(run.stdout).toContain('[debt/marked]');
});
