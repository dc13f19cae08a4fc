import { chmodSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSource, writeSource } from '../../server/workspace/source.ts';
import { CURSOR, folder, MENDED, RENAMED, repository } from '../support/project.ts';

function changed(before, after, more = {}) {
  const project = repository({ 'A.java': before, ...more });
  project.write({ 'A.java': after });
  return project;
}

test.each([
  ['plain', (text) => Buffer.from(text), 'utf-8'],
  ['BOM and CRLF', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`), 'utf-8'],
  [
    'tabs and CJK',
    (text) => Buffer.from(text.replace(/ {2}/g, '\t').replace('the', '光😀')),
    'utf-8',
  ],
  ['Latin-1', (text) => Buffer.from(text.replace('the', 'thé'), 'latin1'), 'latin1'],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), 'utf-16le'],
])('changes the stale word and no other byte: %s', (_, saved, encoding) => {
  const settings = { '.candor.json': JSON.stringify({ encoding }) };
  const project = changed(saved(CURSOR), saved(RENAMED), settings);
  chmodSync(project.path('A.java'), 0o750);
  expect(project.run(['fix'])).toMatchObject({ status: 0, stderr: '' });
  expect(project.read('A.java', null)).toEqual(saved(MENDED));
  expect(statSync(project.path('A.java')).mode & 0o777).toBe(0o750);
  expect(project.run(['check']).status).toBe(0);
});

test('a suggestion is applied only on request', () => {
  const removed = CURSOR.replace('int dx', '');
  const project = changed(CURSOR, removed);
  expect(project.run(['fix']).stdout).toContain('1 finding left');
  expect(project.read('A.java')).toBe(removed);
  project.run(['fix', '--suggestions']);
  expect(project.read('A.java')).toBe(removed.replace('   *\n   * @param dx columns\n', ''));
});

test.each(['\n', '\r\n'])('--diff writes nothing, and git applies its patch (%j)', (end) => {
  const saved = (text) => `\uFEFF${text.slice(text.indexOf('  /**')).replaceAll('\n', end)}`;
  const wrapped = (text) => saved(text).replace('  /**', 'class A { /**');
  const project = changed(wrapped(CURSOR), wrapped(RENAMED));
  project.write({ patch: project.run(['fix', '--diff']).stdout });
  expect(project.read('A.java')).toBe(wrapped(RENAMED));
  project.git('apply', 'patch');
  expect(project.read('A.java')).toBe(wrapped(MENDED));
});

test('a file that did not decode cleanly is never written', () => {
  const latin = (text) => Buffer.from(`${text}// café\n`, 'latin1');
  const project = changed(latin(CURSOR), latin(RENAMED));
  expect(project.run(['fix'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('A.java was not changed: it is not valid utf-8'),
  });
  expect(project.read('A.java', null)).toEqual(latin(RENAMED));
});

test('nor is one that changed after it was read', () => {
  const project = folder({ 'A.java': RENAMED });
  const source = readSource(project.path('A.java'), 'utf-8');
  writeFileSync(source.path, 'typed since');
  expect(() => writeSource(source, MENDED)).toThrow('changed meanwhile');
  expect(project.read('A.java')).toBe('typed since');
});
