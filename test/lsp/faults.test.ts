import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { editor } from '../support/editor.ts';
import { brokenGit, dyingRuntime } from '../support/faults.ts';
import { CURSOR, folder, RENAMED, repository, UGLY } from '../support/project.ts';

const STALE = 'stale/param dx';
const UNMARKED = 'debt/unmarked This is an ugly workaround for a parser bug.';
const said = (words) => [expect.stringContaining(words)];

test.each([
  ['is missing', () => ({ PATH: '' }), 'git is not installed'],
  ['hangs', () => brokenGit('', 'exec sleep 100'), 'git gave no answer in 10 seconds'],
  ['crashes', () => brokenGit('cat-file', 'kill -SEGV $$'), 'git failed: SIGSEGV'],
])(
  'where git %s, that is said once, and the opened text is the baseline',
  async (_, env, words) => {
    const client = await editor(repository({ 'A.java': CURSOR }), { env: env() });
    const buffer = client.open('A.java');
    for (const [from, to] of [
      ['int dx', 'int cols'],
      ['void move', 'void step'],
    ]) {
      buffer.type(from, to);
      await buffer.save();
    }
    expect(await buffer.actions('dx')).toContainEqual(
      expect.objectContaining({ isPreferred: true }),
    );
    expect(client.messages).toEqual(said(words));
  },
);

test('a missing model is named once, and the rules go on', async () => {
  const env = { CANDOR_MODELS: folder().root };
  const client = await editor(repository({ 'A.java': CURSOR }), { env });
  const buffer = client.open('A.java', `${RENAMED}${UGLY}// TODO mend`);
  await buffer.shows([STALE, 'debt/marked TODO mend']);
  buffer.type('mend', 'mend it');
  await buffer.save();
  await buffer.shows([STALE, 'debt/marked TODO mend it']);
  expect(client.messages.toSorted()).toEqual([
    ...said('debt model did not'),
    ...said('detector model did not'),
  ]);
});

test("a dead models' thread is started again, and what it missed is read", async () => {
  const client = await editor(folder(), { env: dyingRuntime(1) });
  const buffer = client.open('A.java', UGLY);
  await expect.poll(() => client.messages, { timeout: 10_000 }).toEqual(said('thread died'));
  buffer.type('int b', 'int c');
  await buffer.shows([UNMARKED]);
  expect(client.messages).toHaveLength(1);
});

test('a closed output ends the server', async () => {
  const { child, open } = await editor(folder());
  const exit = once(child, 'exit');
  child.stdout.destroy();
  open('A.java', UGLY);
  expect(await exit).toEqual([1, null]);
});

describe('a malformed', () => {
  const textDocument = { uri: 'file:///A.java' };
  const position = { line: -1, character: 'x' };

  test('request is answered as one', async () => {
    const { connection } = await editor(folder());
    const methods = ['textDocument/codeAction', 'textDocument/hover', 'candor/attributions'];
    for (const method of [...methods, 'workspace/executeCommand']) {
      for (const params of [{}, { textDocument: null }, { textDocument, position }]) {
        await expect(connection.sendRequest(method, params)).rejects.toMatchObject({
          code: -32602,
        });
      }
      await expect(connection.sendRequest(method)).rejects.toMatchObject({ code: -32602 });
    }
    await expect(connection.sendRequest('no/such')).rejects.toMatchObject({ code: -32601 });
  });

  test.each(['Content-Length: 5\r\n\r\n{"a":', 'Content-Length: many\r\n\r\n', 'nonsense\r\n\r\n'])(
    'frame is passed over: %j',
    async (frame) => {
      const client = await editor(folder());
      await client.open('B.java', UGLY).shows([UNMARKED]);
      client.child.stdin.write(frame);
      await expect.poll(() => client.messages).toEqual(said('malformed message'));
      await client.open('A.java', UGLY).shows([UNMARKED]);
    },
  );

  test('change voids its document, whose text is no longer known', async () => {
    const project = repository({ 'A.java': CURSOR });
    const client = await editor(project);
    const buffer = client.open('A.java', RENAMED);
    await buffer.shows([STALE]);
    await client.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: project.uri('A.java'), version: 2 },
      contentChanges: [{ range: { start: position }, text: '' }],
    });
    expect(await buffer.actions('dx')).toEqual([]);
    expect(buffer.published().diagnostics).toEqual([]);
    expect(client.messages).toEqual(said('malformed message'));
  });
});
