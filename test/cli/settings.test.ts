import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { brief, folder } from '../support/project.ts';

const withSettings = (settings, files) =>
  folder({ '.candor.json': JSON.stringify(settings), ...files });

test('the published schemas are the one that Candor applies', () => {
  const args = ['--import', 'tsx', 'scripts/schema.ts', '--check'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('include chooses files, and exclude takes some of them away', () => {
  const names = ['src/A.java', 'src/old/B.java', 'tools/C.java'];
  const settings = { $schema: 'candor.schema.json', include: ['src'], exclude: ['**/old'] };
  const project = withSettings(settings, Object.fromEntries(names.map((n) => [n, '// TODO x'])));
  expect(brief(project.findings(['scan']))).toEqual(['src/A.java debt/marked']);
});

test('a marker of your own counts as it is spelled', () => {
  const source = '// LATER: split\nint a; /* Set later. */ /* See Mode.LATER */ /** @LATER x */';
  const project = withSettings({ markers: ['LATER'] }, { 'A.java': source });
  expect(project.findings(['scan']).map(({ message }) => message)).toEqual([
    'LATER: split',
    '@LATER x',
  ]);
});

test.each([
  [{ exlude: [] }, '"exlude": there is no such setting. Did you mean "exclude"?'],
  [{ rules: { 'debt/markd': 'off' } }, 'Did you mean "debt/marked"?'],
  [{ thresholds: { 'stale/txt': 1 } }, 'Did you mean "stale/text"?'],
  [{ markers: ['a.*'] }, '"markers.0": a marker is one word'],
  [{ models: './evil.js' }, '"models": there is no such setting'],
])('%j is refused', (settings, reason) => {
  expect(withSettings(settings, { 'A.java': '' }).run(['scan'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
