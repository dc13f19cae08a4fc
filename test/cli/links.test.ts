import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brief, POOL, POOL_USER, repository } from '../support/project.ts';

const FILES = { 'core/Pool.java': POOL, 'app/User.java': `${POOL_USER}// TODO an old one\n` };
const BORROW = { 'core/Pool.java': POOL.replace('take', 'borrow') };

test('a link from a file that did not change is found and fixed, under the paths named', () => {
  const project = repository(FILES);
  project.write(BORROW);
  expect(project.findings(['check', 'core'])).toEqual([]);
  expect(brief(project.findings(['check', 'app']))).toEqual(['app/User.java stale/reference']);
  project.run(['fix']);
  expect(project.read('app/User.java')).toBe(FILES['app/User.java'].replace('take', 'borrow'));
  expect(project.findings(['check'])).toEqual([]);
});

test('--staged finds a link whose fix is not staged', () => {
  const project = repository(FILES);
  project.write(BORROW);
  project.git('add', '-A');
  project.run(['fix']);
  expect(brief(project.findings(['check', '--staged']))).toEqual(['app/User.java stale/reference']);
});

test('a deleted file breaks the links to it, unless another declares its type', () => {
  const project = repository(FILES);
  rmSync(project.path('core'), { recursive: true });
  expect(project.findings(['check'])[0].message).toBe('`Pool#take()` no longer exists');

  const twins = repository({ ...FILES, 'android/Pool.java': POOL });
  rmSync(twins.path('core'), { recursive: true });
  expect(twins.findings(['check'])).toEqual([]);
});
