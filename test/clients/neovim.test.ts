import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CURSOR, MENDED, repository } from '../support/project.ts';
import { lacks, newUser, published, succeed, withDebt } from '../support/tools.ts';

function session(end, ...args) {
  const project = repository({ 'Cursor.java': withDebt(CURSOR, end) });
  const script = [resolve('test/clients/neovim-session.lua'), ...args];
  const options = { cwd: project.root, env: newUser() };
  succeed('nvim', ['--clean', '--headless', '-n', '-l', ...script], options);
  expect(project.read('Cursor.java')).toBe(withDebt(MENDED, end));
  const { health, servers, ...seen } = JSON.parse(project.read('seen.json'));
  expect(seen).toEqual({ hot: ['hack'], marks_left: 0, message: '`dx` is now `cols`' });
  expect(health).toMatch(/matches its checksum[^]*In use: cpu/);
  expect(health).not.toMatch(/ERROR|WARNING/);
  return servers;
}

describe.skipIf(lacks('nvim'))(
  'Neovim explains debt and applies a fix',
  { timeout: 180_000 },
  () => {
    test('installed by its plugin manager, in a file with CRLF', () => {
      expect(session('\r\n', published('plugin', 'clients/neovim').root)).toEqual(['candor']);
    });

    test.skipIf(lacks('jdtls'))('from the runtime path, beside jdtls', () => {
      expect(session('\n', resolve('clients/neovim'), 'jdtls')).toEqual(['candor', 'jdtls']);
    });
  },
);
