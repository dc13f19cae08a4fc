import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { CANDOR, CURSOR, folder, MENDED, repository } from '../support/project.ts';

// `.ci/run` installs Neovim, and sets the variable so that a missing one fails there.
const absent = spawnSync('nvim', ['--version']).status !== 0 && !process.env.CANDOR_TEST_ALL;

test.skipIf(absent).each(['\n', '\r\n'])('Neovim explains debt and applies a fix (%j)', (end) => {
  const saved = (text) => `${text}// 😀 é this is a hack\n`.replaceAll('\n', end);
  const project = repository({ 'Cursor.java': saved(CURSOR) });
  const home = folder();
  symlinkSync(CANDOR, home.path('candor'));
  const script = [resolve('test/clients/neovim-session.lua'), resolve('clients/neovim')];
  const { status, stderr } = spawnSync('nvim', ['--clean', '--headless', '-n', '-l', ...script], {
    cwd: project.root,
    encoding: 'utf8',
    timeout: 50_000,
    env: {
      ...process.env,
      PATH: home.root + delimiter + process.env.PATH,
      XDG_STATE_HOME: home.root,
    },
  });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(project.read('seen.json'))).toEqual({
    hot: ['hack'],
    marks_left: 0,
    message: '`dx` is now `cols`',
  });
  expect(project.read('Cursor.java')).toBe(saved(MENDED));
});
