import { expect, test } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { editor } from '../support/editor.ts';
import { folder, UGLY } from '../support/project.ts';

const FOUND = 'debt/unmarked This is an ugly workaround for a parser bug.';
const REQUEST = 'candor/attributions';

async function opened(options) {
  const client = await editor(folder({ 'B.java': UGLY }), options);
  return { client, buffer: client.open('B.java') };
}

test('debt follows typing, as hints', async () => {
  const { buffer } = await opened();
  await buffer.shows([FOUND]);
  expect(buffer.published().diagnostics[0].severity).toBe(4);
  buffer.type('int b;', 'int b( // FIXME half typed');
  await buffer.shows([FOUND, 'debt/marked FIXME half typed']);
  buffer.type('This is an ugly workaround for a parser bug', 'The count');
  await buffer.shows(['debt/marked FIXME half typed']);
});

test('attributions place each word, by the method asked for', async () => {
  const { client, buffer } = await opened();
  const { methods } = client.capabilities.experimental[REQUEST];
  expect(methods).toHaveLength(3);
  for (const method of methods) {
    const result = await buffer.ask(REQUEST, 'ugly', { method });
    expect(result).toMatchObject({ kind: 'debt', method });
    expect(result.probability).toBeGreaterThan(0.8);
    expect(result.tokens).toHaveLength(9);
    for (const { text, range } of [...result.tokens, ...result.phrases]) {
      expect(buffer.document.getText(range)).toBe(text);
    }
    expect(result.phrases[0].text).toMatch(/ugly|workaround/);
  }
  expect((await buffer.ask(REQUEST, 'ugly')).method).toBe('integratedGradients');
  expect(await buffer.ask(REQUEST, 'int b')).toBeNull();
  await expect(buffer.ask(REQUEST, 'ugly', { method: 'x' })).rejects.toMatchObject({
    code: -32602,
  });
});

test('a request can be cancelled', async () => {
  const { buffer } = await opened();
  const source = new CancellationTokenSource();
  const answer = buffer.ask(REQUEST, 'ugly', {}, source.token);
  source.cancel();
  await expect(answer).rejects.toMatchObject({ code: -32800 });
});

test('a hover shows the scores, on debt only', async () => {
  const { buffer } = await opened();
  await buffer.shows([FOUND]);
  const { contents } = await buffer.ask('textDocument/hover', 'ugly');
  expect(contents.value).toMatch(/\d\d%[^]*```text\n[^]*\+\d\.\d\d {2}workaround\n/);
  expect(await buffer.ask('textDocument/hover', 'int b')).toBeNull();
});

test('without its model the server says so once, and still finds markers', async () => {
  const { client, buffer } = await opened({ env: { CANDOR_MODELS: folder().root } });
  buffer.type('int b;', 'int b; // TODO name it');
  await buffer.shows(['debt/marked TODO name it']);
  buffer.type('name it', 'rename it');
  await buffer.shows(['debt/marked TODO rename it']);
  expect(client.messages).toEqual([expect.stringContaining('The debt model did not load')]);
});
