import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inClass } from '../support/check.ts';
import { editor } from '../support/editor.ts';
import { repository } from '../support/project.ts';

const WIDTH = inClass(`/**
 * Returns the min width.
 *
 * @return the min width
 */
int getMinWidth() { return minWidth; }`);
const CHANGED = WIDTH.replace('getMin', 'getMax').replace('minW', 'maxW');
const FLAGGED = ['stale/text min', 'stale/text min'];

function changedProject() {
  const project = repository({ 'A.java': WIDTH });
  project.write({ 'A.java': CHANGED });
  return project;
}

const opened = async (options) => (await editor(changedProject(), options)).open('A.java');

test('a finding names the change, and points at the changed code', async () => {
  const buffer = await opened();
  await buffer.shows(FLAGGED);
  const [{ message, severity, relatedInformation }] = buffer.published().diagnostics;
  expect(message).toBe('`getMinWidth` is now `getMaxWidth`, but this still says "min"');
  expect(severity).toBe(3);
  expect(buffer.document.getText(relatedInformation[0].location.range)).toBe('getMaxWidth');
});

test('one action updates the whole comment, and no rewrite is preferred or repeated', async () => {
  const buffer = await opened();
  const actions = await buffer.actions('min');
  expect(actions.filter(({ isPreferred }) => isPreferred)).toEqual([]);
  expect(new Set(actions.map(({ edit }) => JSON.stringify(edit))).size).toBe(actions.length);
  buffer.apply(actions.find(({ title }) => title === 'Update the whole comment (2 fixes)'));
  expect(buffer.document.getText()).toBe(CHANGED.replaceAll('the min', 'the max'));
  await buffer.save();
  await buffer.shows([]);
});

test('attributions cover the stale words, and the new and the deleted code', async () => {
  const buffer = await opened();
  const found = await buffer.ask('candor/attributions', 'min');
  expect(found).toMatchObject({ kind: 'stale', method: 'occlusion' });
  expect(buffer.document.getText(found.range)).toBe('Returns the min width.');
  expect(found.phrases[0].text).toContain('min');
  const code = (text) => found.tokens.find((each) => each.source === 'code' && each.text === text);
  expect(code('getMinWidth').range).toBeNull();
  expect(code('getMinWidth').score).toBeGreaterThan(0);
  expect(buffer.document.getText(code('getMaxWidth').range)).toBe('getMaxWidth');
  expect((await buffer.ask('textDocument/hover', 'min')).contents.value).toMatch(/^Stale, by/);
});

test('explain says the same on the command line', () => {
  const { stdout } = changedProject().run(['explain', 'A.java:3']);
  expect(stdout).toMatch(/Returns the min width\.\n.*███/);
  expect(stdout).toMatch(/\+\d\.\d\d {2}getMinWidth {2}\(deleted code\)/);
});

test('above the threshold nothing is flagged, and rewrites come only on request', async () => {
  const buffer = await opened({ settings: { thresholds: { 'stale/text': 1 } } });
  await buffer.shows([]);
  expect(await buffer.actions('min', { triggerKind: 2 })).toEqual([]);
  expect((await buffer.actions('min'))[0].title).toContain('the max width');
});

test('there is no rewrite of unchanged code, or when the rule is off', async () => {
  const unchanged = (await editor(repository({ 'A.java': WIDTH }))).open('A.java');
  expect(await unchanged.actions('min')).toEqual([]);
  const off = await opened({ settings: { rules: { 'stale/text': 'off' } } });
  expect(await off.actions('min')).toEqual([]);
});

function without(model) {
  const project = changedProject();
  const filter = (path) => !path.endsWith(model);
  cpSync('models', project.path('models'), { recursive: true, filter });
  return { project, env: { CANDOR_MODELS: project.path('models') } };
}

test('without HatCUP, the findings still come, with one message', async () => {
  const { project, env } = without('hatcup');
  const client = await editor(project, { env });
  await client.open('A.java').shows(FLAGGED);
  await client.open('A.java').actions('min');
  expect(client.messages).toEqual([expect.stringContaining('The hatcup model did not load')]);
});

test('without the detector, check says so, and fails only if its rule gates', () => {
  const { project, env } = without('detector');
  const stderr = expect.stringContaining('The detector model did not load');
  expect(project.run(['check'], { env })).toMatchObject({ status: 0, stderr });
  expect(project.run(['check', '--fail-on=stale/*'], { env })).toMatchObject({ status: 2, stderr });
});
