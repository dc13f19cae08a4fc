import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { editor } from '../support/editor.ts';
import { CURSOR, folder, RENAMED, repository, UGLY } from '../support/project.ts';

const TODO = 'class A {} // TODO fill in\n';
const MARKED = ['debt/marked TODO fill in'];
const rules = (severity) => ({ rules: { 'debt/marked': severity } });

describe('settings', () => {
  test("an editor's override the project's, key by key", async () => {
    const own = { rules: { 'debt/marked': 'off', 'debt/unmarked': 'off' } };
    const project = folder({ 'a/A.java': TODO + UGLY, '.candor.json': JSON.stringify(own) });
    const buffer = (await editor(project, { settings: rules('error') })).open('a/A.java');
    await buffer.shows(MARKED);
    expect(buffer.published().diagnostics[0].severity).toBe(1);
  });

  test('they can come with initialize, and change later', async () => {
    const initializationOptions = { candor: rules('warning') };
    const client = await editor(folder({ 'A.java': TODO }), { initializationOptions });
    const buffer = client.open('A.java');
    await buffer.shows(MARKED);
    expect(buffer.published().diagnostics[0].severity).toBe(2);
    const settings = { candor: rules('off') };
    await client.connection.sendNotification('workspace/didChangeConfiguration', { settings });
    await buffer.shows([]);
  });

  test('a broken file is named once, and the defaults apply', async () => {
    const client = await editor(folder({ 'A.java': TODO, '.candor.json': '{"rule": {}}' }));
    const buffer = client.open('A.java');
    await buffer.save();
    await buffer.shows(MARKED);
    expect(client.messages).toEqual([expect.stringMatching(/\.candor\.json: "rule": there is no/)]);
  });
});

test('library sources are ignored, and unsaved documents are not', async () => {
  const client = await editor(folder());
  const library = client.open('', TODO, 'jdt://contents/rt.jar/A.java');
  await client.open('', TODO, 'untitled:Untitled-1').shows(MARKED);
  expect(library.published()).toBeUndefined();
});

test('a client without versioned edits gets plain ones', async () => {
  const project = repository({ 'A.java': CURSOR });
  const capabilities = { textDocument: { codeAction: { codeActionLiteralSupport: {} } } };
  const buffer = (await editor(project, { capabilities })).open('A.java', RENAMED);
  const [{ edit }] = await buffer.actions('Moves');
  expect(edit).toEqual({ changes: { [project.uri('A.java')]: [expect.anything()] } });
});

describe('with the model at work', () => {
  async function busy() {
    const client = await editor(folder());
    await client.open('A.java', `${TODO}\n// Some words.`).shows(MARKED);
    const buffer = client.open('B.java', `/* ${'An ugly hack for the parser. '.repeat(500)} */`);
    for (let i = 0; i < 20; i++) buffer.ask('candor/attributions', 'ugly').catch(() => undefined);
    await buffer.settled();
    return { ...client, buffer, exit: once(client.child, 'exit') };
  }

  test('shutdown refuses further requests, and exit gives 0', async () => {
    const { connection, buffer, exit } = await busy();
    expect(await connection.sendRequest('shutdown')).toBeNull();
    await expect(buffer.settled()).rejects.toMatchObject({ code: -32600 });
    await connection.sendNotification('exit');
    expect(await exit).toEqual([0, null]);
  });

  test('a closed input ends the server without a crash', async () => {
    const { child, exit } = await busy();
    child.stdin.end();
    expect(await exit).toEqual([1, null]);
  });
});
