import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, renameSync, rmSync } from 'node:fs';
import { delimiter } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CAPABILITIES, startClient } from '../../benchmarks/client.ts';
import { editor } from '../support/editor.ts';
import {
  CURSOR,
  folder,
  MENDED,
  POOL,
  POOL_USER,
  RENAMED,
  repository,
} from '../support/project.ts';
import { succeed } from '../support/tools.ts';

const TODO = 'class A {} // TODO fill in\n';
const MARKED = ['debt/marked TODO fill in'];
const STALE = ['stale/param dx'];

test('nothing is served before initialize, and it comes only once', async () => {
  const { child, connection } = startClient();
  onTestFinished(() => child.kill());
  const params = { processId: null, rootUri: null, capabilities: {} };
  await expect(connection.sendRequest('shutdown')).rejects.toMatchObject({ code: -32002 });
  await connection.sendRequest('initialize', params);
  await expect(connection.sendRequest('initialize', params)).rejects.toMatchObject({
    code: -32600,
  });
  await expect(connection.sendRequest('no/such')).rejects.toMatchObject({ code: -32601 });
});

describe('a client with', () => {
  test('no capabilities and no folder gets findings and plain hovers', async () => {
    const client = await editor(folder({ 'A.java': TODO }), { capabilities: {}, rootUri: null });
    const buffer = client.open('A.java');
    await buffer.shows(MARKED);
    expect(client.capabilities.codeActionProvider).toBe(false);
    expect((await buffer.ask('textDocument/hover', 'TODO')).contents.kind).toBe('plaintext');
  });

  test('only commands gets fixes as commands, which a later edit voids', async () => {
    const capabilities = { workspace: { applyEdit: true } };
    const project = repository({ 'A.java': CURSOR });
    const { connection, open } = await editor(project, { capabilities });
    const buffer = open('A.java', RENAMED);
    const [fix] = await buffer.actions('Moves');
    connection.onRequest('workspace/applyEdit', ({ edit }) => {
      const edits = edit.changes[project.uri('A.java')];
      buffer.change(edits.map(({ range, newText }) => ({ range, text: newText })));
      return { applied: true };
    });
    const execute = () => connection.sendRequest('workspace/executeCommand', fix);
    await execute();
    expect(buffer.document.getText()).toBe(MENDED);
    await expect(execute()).rejects.toMatchObject({ code: -32801 });
  });
});

test('each workspace folder has its own settings and globs, and folders come and go', async () => {
  const project = folder({ 'a/old/A.java': TODO, 'b/old/A.java': TODO, 'b/A.java': TODO });
  const [a, b] = ['a', 'b'].map((name) => ({ name, uri: project.uri(name) }));
  const { connection, open } = await editor(project, {
    workspaceFolders: [a],
    capabilities: { workspace: { configuration: true, workspaceFolders: true } },
    settings: (scopeUri) => (scopeUri === b.uri ? { exclude: ['old'] } : {}),
  });
  const buffers = ['a/old', 'b/old', 'b'].map((name) => open(`${name}/A.java`));
  async function change(added, removed, ...shown) {
    const event = { added, removed };
    await connection.sendNotification('workspace/didChangeWorkspaceFolders', { event });
    for (const [at, buffer] of buffers.entries()) await buffer.shows(shown[at]);
  }
  await change([b], [], MARKED, [], MARKED);
  await change([], [b], MARKED, MARKED, MARKED);
});

describe('a document that is', () => {
  test.each(['before', 'after'])('renamed keeps its findings, closed %s', async (when) => {
    const project = folder({ 'A.java': CURSOR.replace('dx columns', 'dx dx') });
    const { open } = await editor(project);
    const old = open('A.java');
    old.type('int dx', 'int cols');
    await old.save();
    const [{ title }] = await old.actions('Moves');
    renameSync(project.path('A.java'), project.path('B.java'));
    if (when === 'before') await old.close();
    const [fix] = await open('B.java').actions('Moves');
    expect(fix).toMatchObject({ title, isPreferred: true });
  });

  test('deleted, with its folder, is still served', async () => {
    const project = repository({ 'a/A.java': CURSOR });
    const client = await editor(project);
    const buffer = client.open('a/A.java', RENAMED);
    await buffer.shows(STALE);
    rmSync(project.path('a'), { recursive: true });
    await client.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: project.uri('a/A.java'), type: 3 }],
    });
    await buffer.shows(STALE);
    expect(client.messages).toEqual([]);
  });

  test('deleted while closed loses its findings', async () => {
    const project = repository({ 'a/Pool.java': POOL, 'a/User.java': POOL_USER });
    const { connection, open, published } = await editor(project);
    const uri = project.uri('a/User.java');
    const count = () => published.get(uri)?.diagnostics.length;
    open('a/Pool.java', POOL.replace('take', 'borrow'));
    await expect.poll(count, { timeout: 20_000 }).toBe(1);
    rmSync(project.path('a/User.java'));
    const changes = [{ uri, type: 3 }];
    await connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
    await expect.poll(count, { timeout: 20_000 }).toBe(0);
  });

  test('not Java is ignored', async () => {
    const project = folder({ 'A.java': TODO });
    const { connection, open, published } = await editor(project);
    const textDocument = { uri: project.uri('A.kt'), languageId: 'kotlin', version: 1, text: TODO };
    await connection.sendNotification('textDocument/didOpen', { textDocument });
    await connection.sendNotification('textDocument/didSave', { textDocument });
    await open('A.java').shows(MARKED);
    expect([...published.keys()]).toEqual([project.uri('A.java')]);
  });
});

test.each([
  ['file:///c%3A/My%20Code/A.java', 'file:/C:/My%20Code/A.java'],
  ['file://server/share/A.java', 'file://server/share/%41.java'],
])('%s is answered as it was opened, and known as %s', async (uri, other) => {
  const client = await editor(folder(), { rootUri: uri.replace('/A.java', '') });
  const buffer = client.open('', TODO, uri);
  await buffer.shows(MARKED);
  const textDocument = { uri: other };
  expect(await buffer.ask('candor/attributions', 'TODO', { textDocument })).not.toBeNull();
  expect(client.messages).toEqual([]);
});

test('work that lasts shows its progress, from its beginning to its end', async () => {
  const project = repository({ 'A.java': CURSOR });
  const git = succeed('sh', ['-c', 'command -v git']).trim();
  const slow = folder({ git: `#!/bin/sh\nsleep 0.4\nexec "${git}" "$@"\n` });
  chmodSync(slow.path('git'), 0o755);
  const { connection, open } = await editor(project, {
    env: { PATH: slow.root + delimiter + process.env.PATH, CANDOR_DEVICE: 'cpu' },
    capabilities: { ...CAPABILITIES, window: { workDoneProgress: true } },
  });
  const seen = [];
  connection.onRequest('window/workDoneProgress/create', () => null);
  connection.onUnhandledProgress(({ value }) => seen.push(value.title ?? value.kind));
  await open('A.java', RENAMED).shows(STALE);
  await expect.poll(() => seen.slice(0, 2)).toEqual(['Checking comments', 'end']);
});

test('the server ends when its editor does, though its input stays open', async () => {
  const parent = spawn('sleep', ['60']);
  const { child } = await editor(folder(), { processId: parent.pid });
  parent.kill();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('a document keeps the baselines of its saves while many others are worked on', async () => {
  const client = await editor(repository({ 'A.java': 'class Cursor {}' }));
  const buffer = client.open('A.java', CURSOR);
  await buffer.save();
  for (let other = 0; other < 20; other++) await client.open(`B${other}.java`, CURSOR).settled();
  buffer.type('int dx', 'int cols');
  await buffer.save();
  buffer.apply((await buffer.actions('dx')).find(({ isPreferred }) => isPreferred));
  expect(buffer.document.getText()).toBe(CURSOR.replaceAll('dx', 'cols'));
});
