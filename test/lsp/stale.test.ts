import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { editor } from '../support/editor.ts';
import { CURSOR, folder, MENDED, RENAMED, repository } from '../support/project.ts';

const NAME = 'src/Cursor.java';
const STALE = ['stale/param dx'];

async function renamed(project = repository({ [NAME]: CURSOR })) {
  const client = await editor(project);
  const buffer = client.open(NAME);
  await buffer.shows([]);
  buffer.type('int dx', 'int cols');
  await buffer.save();
  await buffer.shows(STALE);
  return { project, client, buffer };
}

test('a save flags the comment, and one action mends it', async () => {
  const { buffer } = await renamed();
  expect(buffer.published().diagnostics[0]).toMatchObject({ severity: 2, source: 'candor' });
  const [action] = await buffer.actions('Moves');
  expect(action).toMatchObject({ kind: 'quickfix', isPreferred: true });
  expect(await buffer.actions('void move')).toEqual([action]);
  expect(await buffer.actions('class')).toEqual([]);
  buffer.apply(action);
  expect(buffer.document.getText()).toBe(MENDED);
  await buffer.shows([]);
});

test('findings outlast saves and reopening, until the change is undone (vscode-java 457)', async () => {
  const { client, buffer } = await renamed();
  await buffer.save();
  await buffer.shows(STALE);
  buffer.type('class Cursor {', '\n\nfinal class Cursor {');
  await buffer.shows(STALE);
  await buffer.save();
  await buffer.shows(STALE);
  await buffer.close();
  await expect.poll(() => buffer.published().diagnostics).toEqual([]);
  const again = client.open(NAME);
  await again.shows(STALE);
  again.type('int cols', 'int dx');
  await again.save();
  await again.shows([]);
});

test('an action is computed on the present text (liberty-tools-intellij 434)', async () => {
  const { buffer } = await renamed();
  const { diagnostics } = buffer.published();
  buffer.type('class', '// 😀 typed since\nclass');
  buffer.apply((await buffer.actions('Moves', { diagnostics }))[0]);
  expect(buffer.document.getText()).toBe(`// 😀 typed since\n${MENDED}`);
});

test("line ends are the client's, whatever git and the disk have (coc-java 143)", async () => {
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  const buffer = (await editor(repository({ [NAME]: CURSOR }))).open(NAME, crlf(CURSOR));
  await buffer.shows([]);
  buffer.type('int dx', 'int dx, int dy');
  await buffer.save();
  await buffer.shows(['missing/param @param']);
  expect(buffer.published().diagnostics[0].severity).toBe(3);
  const [action] = await buffer.actions('Moves');
  expect(action.isPreferred).toBe(false);
  buffer.apply(action);
  expect(buffer.document.getText()).toContain(crlf('columns\n   * @param dy\n   */\n'));
});

test('a finding waits for a save, moves with whole-text syncs, and goes with its unit', async () => {
  const buffer = (await editor(repository({ [NAME]: CURSOR }))).open(NAME);
  await buffer.shows([]);
  buffer.change([{ text: RENAMED }]);
  await buffer.shows([]);
  await buffer.save();
  buffer.change([{ text: `\n${RENAMED}` }]);
  await buffer.shows(STALE);
  buffer.type('columns', 'columns to go');
  await buffer.shows([]);
});

test('fix-all applies the safe fixes and no suggestion', async () => {
  const other = '/** @param a one\n * @return it */\nint f(int a) {}\n}';
  const project = repository({ [NAME]: CURSOR.replace(/\}\n$/, other) });
  const changed = other.replace('int f(int a)', 'void f(int b)');
  const buffer = (await editor(project)).open(NAME, RENAMED.replace(/\}\n$/, changed));
  const actions = await buffer.actions('class', { only: ['source.fixAll'] });
  expect(actions.map(({ kind }) => kind)).toEqual(['source.fixAll.candor']);
  buffer.apply(actions[0]);
  expect(buffer.document.getText()).toBe(MENDED.replace(/\}\n$/, changed.replace('m a', 'm b')));
});

describe('baselines', () => {
  test('a commit does not move them', async () => {
    const { project, buffer } = await renamed();
    project.commit();
    await buffer.save();
    await buffer.shows(STALE);
  });

  test('a checkout resets them', async () => {
    const project = repository({ [NAME]: CURSOR });
    project.git('checkout', '-b', 'other');
    project.commit({ [NAME]: RENAMED });
    project.git('checkout', 'main');
    const buffer = (await editor(project)).open(NAME);
    await buffer.shows([]);
    project.git('checkout', 'other');
    buffer.change([{ text: RENAMED }]);
    await buffer.save();
    await buffer.shows([]);
  });

  test('they follow a moved file that git has not been told of', async () => {
    const project = repository({ [NAME]: CURSOR });
    rmSync(project.path(NAME));
    project.write({ 'ui/Cursor.java': RENAMED });
    const buffer = (await editor(project)).open('ui/Cursor.java');
    await buffer.shows(STALE);
    expect(buffer.published().diagnostics[0].message).toBe('`dx` is now `cols`');
  });

  test.each([
    ['outside git', folder],
    ['before the first commit', repository],
  ])('%s they are the opened text', async (_, make) => {
    const project = make();
    project.write({ [NAME]: CURSOR });
    const { client } = await renamed(project);
    expect(client.messages).toEqual([]);
  });
});
