import { readFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { CURSOR, MENDED, repository } from '../support/project.ts';
import { lacks, newUser, succeed, withDebt } from '../support/tools.ts';

test.skipIf(lacks('jdtls', 'java'))("LSP4J, started as JetBrains' template says", () => {
  // jdtls is built on the same library.
  const jars = globSync(['org.eclipse.lsp4j*.jar', 'com.google.gson*.jar'], {
    cwd: `${process.env.CONDA_PREFIX}/libexec/jdtls/plugins`,
    absolute: true,
  });
  const template = JSON.parse(readFileSync('clients/jetbrains/template.json', 'utf8'));
  const project = repository({ 'Cursor.java': withDebt(CURSOR) });
  const args = [
    resolve('test/clients/Session.java'),
    template.programArgs.default,
    resolve('clients/jetbrains/settings.json'),
  ];
  const options = { cwd: project.root, env: { ...newUser(), LC_ALL: 'C.UTF-8' } };
  const seen = succeed('java', ['-cp', jars.join(delimiter), ...args], options);
  expect(seen.split('\n')).toEqual([
    '`dx` is now `cols`',
    expect.stringMatching(/^debt .*hack$/),
    expect.stringMatching(/^Debt, by the model/),
    '',
  ]);
  expect(project.read('Cursor.java')).toBe(withDebt(MENDED));
});
