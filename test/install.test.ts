import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CURSOR, folder, RENAMED, repository, UGLY } from './support/project.ts';
import { ALL, published, succeed } from './support/tools.ts';

/** As in a user's shell: `npm test` hands this project's settings and tools down. */
const env = {
  npm_config_ignore_scripts: undefined,
  npm_config_local_prefix: undefined,
  PATH: process.env.PATH.split(delimiter)
    .filter((each) => !each.endsWith('.bin'))
    .join(delimiter),
};
const npm = (cwd, args, more) => succeed('npm', args, { cwd, env: { ...env, ...more } });

function expectToWork(executable) {
  const project = repository({ 'A.java': CURSOR });
  project.write({ 'A.java': RENAMED, 'B.java': UGLY });
  const args = ['check', '--format=json', '--fail-on=none'];
  const { findings } = JSON.parse(succeed(executable, args, { cwd: project.root }));
  expect(findings.map(({ rule }) => rule)).toEqual(['stale/param', 'debt/unmarked']);
  expect(succeed(executable, ['doctor'], { cwd: project.root })).toContain('and runs');
}

function installLocally(source) {
  const app = folder({ 'package.json': '{ "type": "module" }' });
  npm(app.root, ['install', source]);
  expect(readdirSync(app.path('node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'candor-ls',
  ]);
  expectToWork(app.path('node_modules/.bin/candor'));
  return app;
}

function installGlobally(...args) {
  const prefix = folder();
  npm(prefix.root, ['install', '--global', ...args], { npm_config_prefix: prefix.root });
  expectToWork(prefix.path('bin/candor'));
}

const CLIENT = `import { ATTRIBUTIONS_REQUEST, type Attributions } from 'candor-ls/protocol-ext';
// @ts-expect-error There is no such kind.
export const kind: Attributions['kind'] = 'other';
console.log(ATTRIBUTIONS_REQUEST);`;

test('a copy that was not built says so', () => {
  const { path } = published('bin', 'package.json');
  const stderr = expect.stringContaining('npm run package');
  const run = spawnSync(process.execPath, [path('bin/candor.cjs')], { encoding: 'utf8' });
  expect(run).toMatchObject({ status: 2, stderr });
});

// These take minutes, and need the registry.
describe.runIf(ALL)('installation', { timeout: 600_000 }, () => {
  test('from a tarball', () => {
    const checkout = published();
    npm(checkout.root, ['ci']);
    npm(checkout.root, ['run', 'package']);
    const tarball = checkout.path(readdirSync(checkout.root).find((name) => name.endsWith('.tgz')));
    installGlobally(tarball);

    const app = installLocally(tarball);
    const notices = app.read('node_modules/candor-ls/dist/THIRD-PARTY-NOTICES.txt');
    for (const name of ['onnxruntime-node', 'tree-sitter-java', 'diff', 'vscode-jsonrpc']) {
      expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
    }
    app.write({ 'client.ts': CLIENT });
    const cwd = app.root;
    succeed(resolve('node_modules/.bin/tsc'), ['--module', 'nodenext', 'client.ts'], { cwd });
    expect(succeed('node', ['client.js'], { cwd })).toBe('candor/attributions\n');
  });

  test('from a git URL', () => {
    // npm cannot clone from a path that needs escaping.
    const plain = mkdtempSync(join(tmpdir(), 'candor-git-'));
    onTestFinished(() => rmSync(plain, { recursive: true }));
    renameSync(published().path('.git'), join(plain, 'candor.git'));
    const url = `git+${pathToFileURL(join(plain, 'candor.git')).href}`;
    installLocally(url);
    installGlobally('--install-links', url);
  });
});
