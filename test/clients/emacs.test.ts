import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { CURSOR, folder, MENDED, repository } from '../support/project.ts';
import { ALL, lacks, newUser, succeed, withDebt } from '../support/tools.ts';

/** Debian's `elpa-lsp-mode`, and what it needs. */
const PACKAGES = globSync('*', {
  cwd: '/usr/share/emacs/site-lisp/elpa-src',
  onlyDirectories: true,
  absolute: true,
});
const FILES = ['candor-connection.el', 'candor.el'];

function session(client, end) {
  const project = repository({ 'Cursor.java': withDebt(CURSOR, end) });
  const paths = [resolve('clients/emacs'), ...PACKAGES].flatMap((path) => ['-L', path]);
  const script = ['-l', resolve('test/clients/emacs-session.el'), '-f', `session-${client}`];
  const options = { cwd: project.root, env: { ...newUser(), LANG: 'C.UTF-8' } };
  const seen = JSON.parse(succeed('emacs', ['-Q', '--batch', ...paths, ...script], options));
  expect(project.read('Cursor.java')).toBe(withDebt(MENDED, end));
  expect(seen).toEqual({
    hot: ['hack'],
    left: 0,
    underlined: 'dx',
    message: expect.stringContaining('`dx` is now `cols`'),
  });
}

describe.skipIf(lacks('emacs'))('Emacs', { timeout: 180_000 }, () => {
  test('compiles the package without a warning, and checkdoc has no remark', () => {
    const { root: cwd } = folder();
    cpSync('clients/emacs', cwd, { recursive: true });
    const strict = ['--eval', '(setq byte-compile-error-on-warn t)', '-f', 'batch-byte-compile'];
    succeed('emacs', ['-Q', '--batch', '-L', '.', ...strict, ...FILES], { cwd });
    const checkdoc = `(progn (mapc #'checkdoc-file command-line-args-left)
      (kill-emacs (if (get-buffer "*Warnings*") 1 0)))`;
    succeed('emacs', ['-Q', '--batch', '--eval', checkdoc, ...FILES], { cwd });
  });

  test('explains and fixes with no other client, in a file with CRLF', () => {
    session('alone', '\r\n');
  });

  test.skipIf(lacks('jdtls'))('does so while Eglot runs jdtls', () => session('eglot', '\n'));

  test.runIf(ALL || PACKAGES.some((path) => path.includes('lsp-mode')))(
    'does so as an add-on of lsp-mode',
    () => session('lsp-mode', '\n'),
  );
});
