import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect } from 'vitest';
import { CANDOR, CURSOR, folder, repository } from './project.ts';

/** `.ci/run` installs every tool and sets this, so that nothing is skipped there. */
export const ALL = !!process.env.CANDOR_TEST_ALL;

export function lacks(...tools) {
  return !ALL && tools.some((tool) => spawnSync('sh', ['-c', `command -v ${tool}`]).status !== 0);
}

/** Containers and other systems may have none. `.ci/run` needs them. */
export const NO_NAMESPACES = !ALL && spawnSync('unshare', ['-rmn', 'true']).status !== 0;

/** Runs a program that must succeed, and gives its output. */
export function succeed(command, args, { cwd, env } = {}) {
  const options = { cwd, encoding: 'utf8', timeout: 280_000, env: { ...process.env, ...env } };
  const { status, stdout, stderr } = spawnSync(command, args, options);
  expect(status, stderr + stdout).toBe(0);
  return stdout;
}

/** The environment of a user with an empty home, and `candor` on the path. */
export function newUser() {
  const home = folder();
  symlinkSync(CANDOR, home.path('candor'));
  const PATH = home.root + delimiter + process.env.PATH;
  return { PATH, HOME: home.root, XDG_STATE_HOME: home.root, XDG_DATA_HOME: home.root };
}

/** A git repository of some of this checkout's files, as they are now. */
export function published(...paths) {
  const copy = repository();
  const files = succeed('git', ['ls-files', '-zco', '--exclude-standard', ...paths]).split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, copy.path(file));
  copy.commit();
  return copy;
}

/** What each client's session starts from, and with `MENDED`, what it must end with. */
export const withDebt = (text = CURSOR, end = '\n') =>
  `${text}// 😀 é this is a hack\n`.replaceAll('\n', end);
