import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editor } from '../support/editor.ts';
import { repository, UGLY } from '../support/project.ts';

const FILE = '.candor-accepted.json';
const GETTER = 'class A {\n  /** Returns the min width. */\n  int getMinWidth() { return w; }\n}\n';

async function choose(client, buffer, words, title) {
  const { command } = (await buffer.actions(words)).find((action) => action.title === title);
  await client.connection.sendRequest('workspace/executeCommand', command);
}

test('"still right" holds in the editor and in CI, until the declaration changes again', async () => {
  const project = repository({ 'src/A.java': GETTER });
  const client = await editor(project);
  const buffer = client.open('src/A.java');
  buffer.type('getMin', 'getMax');
  await buffer.save();
  await buffer.shows(['stale/text min']);
  expect(existsSync(project.path(FILE))).toBe(false);

  await choose(client, buffer, 'min', 'This comment is still right');
  await buffer.shows([]);
  buffer.type('{ return', '{\n    return');
  await buffer.save();
  expect(project.findings(['check'])).toEqual([]);

  buffer.type('getMax', 'getTop');
  await buffer.save();
  await buffer.shows(['stale/text min']);
});

test('"not debt" is recorded, but never over a damaged file', async () => {
  const project = repository({ 'B.java': UGLY, [FILE]: '<<<<<<< HEAD' });
  const client = await editor(project);
  const buffer = client.open('B.java');
  await buffer.shows(['debt/unmarked This is an ugly workaround for a parser bug.']);
  await choose(client, buffer, 'ugly', 'This is not debt');
  expect(project.read(FILE)).toBe('<<<<<<< HEAD');
  expect(client.messages.at(-1)).toMatch(/nothing was recorded.*is not JSON/);

  project.write({ [FILE]: '{ "version": 1, "accepted": [] }' });
  await choose(client, buffer, 'ugly', 'This is not debt');
  await buffer.shows([]);
  expect(project.findings(['scan'])).toEqual([]);
});

test('a change of the settings file counts as soon as the editor tells of it', async () => {
  const project = repository({ 'B.java': '// LATER split this\n' });
  const client = await editor(project);
  const buffer = client.open('B.java');
  await buffer.shows([]);
  project.write({ '.candor.json': '{ "markers": ["LATER"] }' });
  const changes = [{ uri: project.uri('.candor.json'), type: 1 }];
  await client.connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
  await buffer.shows(['debt/marked LATER split this']);
});
