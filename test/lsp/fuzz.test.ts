import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { rangeOf } from '../../server/text/positions.ts';
import { editor } from '../support/editor.ts';
import { repository } from '../support/project.ts';

const COMMITTED = readFileSync('examples/before/RetryQueue.java', 'utf8');

/** None rewords a doc comment, so every baseline stays at the commit. Each is undone by a second. */
const EDITS = [
  ['(long millis)', '(long interval)'],
  ['getMinDelay() {', 'getMaxDelay() {'],
  ['void drain()', 'void runAll()'],
  [') throws IOException {', ') /* 😀 */ {'],
  ['long pause;', 'long pause; // TODO use a Duration\r\n'],
  ['<>();', '<>(); /* This is an ugly hack. */'],
];
/** What a save in the midst of typing may hold. */
const BREAKS = [
  ['public class RetryQueue {', 'public class RetryQueue ('],
  ['public void setPause', 'public "void setPause'],
  ['import java.util.Deque;', '/* import java.util.Deque;'],
  ['return pause;', 'return (pause; {'],
];
const STEPS = fc.array(
  fc.oneof(
    { arbitrary: fc.constantFrom(...EDITS, ...BREAKS), weight: 2 },
    fc.constantFrom('save', 'save', 'cancel', 'reopen'),
  ),
  { minLength: 5, maxLength: 25 },
);

const SOON = { interval: 5, timeout: 10_000 };

test('after any session that ends in whole code, the findings are those of a document just opened', async () => {
  const project = repository({ 'A.java': COMMITTED });
  const [worn, fresh] = [await editor(project), await editor(project)];
  async function session(steps) {
    let buffer = worn.open('A.java', COMMITTED);
    for (const step of steps) {
      const text = buffer.document.getText();
      if (step === 'save') await buffer.save();
      else if (step === 'reopen')
        buffer = await buffer.close().then(() => worn.open('A.java', text));
      else if (step === 'cancel') {
        const source = new CancellationTokenSource();
        buffer.ask('candor/attributions', 'min delay', {}, source.token).catch(() => undefined);
        source.cancel();
      } else buffer.type(...(text.includes(step[1]) ? step.toReversed() : step));
    }
    for (const [whole, broken] of BREAKS) {
      if (buffer.document.getText().includes(broken)) buffer.type(broken, whole);
    }
    await buffer.save();
    const other = fresh.open('A.java', buffer.document.getText());
    await other.settled();
    const [own, expected] = [buffer, other].map((each) => () => each.published()?.diagnostics);
    const debts = buffer.document.getText().match(/TODO|ugly/g)?.length ?? 0;
    const debtsShown = () => expected().filter(({ code }) => code.startsWith('debt/')).length;
    await expect.poll(debtsShown, SOON).toBe(debts);
    await expect.poll(own, SOON).toEqual(expected());
    await Promise.all([buffer.close(), other.close()]);
  }
  await fc.assert(fc.asyncProperty(STEPS, session), { numRuns: 40, endOnFailure: true });
  expect(worn.messages).toEqual([]);
});

const PIECES = [
  '',
  ' ',
  '\n',
  '\r\n',
  'x',
  '😀',
  '{',
  '}',
  '(',
  '"',
  '/*',
  '*/',
  '// a hack ',
  'Max',
];
const KEYSTROKES = fc.array(
  fc.oneof(
    {
      weight: 3,
      arbitrary: fc.tuple(fc.nat(COMMITTED.length), fc.nat(8), fc.constantFrom(...PIECES)),
    },
    fc.constantFrom(...EDITS),
    fc.constantFrom('save', 'cancel', 'actions'),
  ),
  { minLength: 5, maxLength: 20 },
);

test('in any code, whole or not, the findings are those of a server that saw only the saves', async () => {
  const project = repository({ 'A.java': COMMITTED });
  const [worn, fresh] = [await editor(project), await editor(project)];
  let [sessions, stale] = [0, 0];
  async function session(steps) {
    const [buffer, other] = [worn, fresh].map((client) => client.open('A.java', COMMITTED));
    const { document } = buffer;
    const write = (start, end, text) =>
      buffer.change([{ range: rangeOf(document, { start, end }), text }]);
    async function save() {
      other.change([{ text: document.getText() }]);
      await Promise.all([buffer.save(), other.save()]);
    }
    for (const step of steps) {
      if (step === 'save') await save();
      else if (step === 'actions') buffer.actions('').catch(() => undefined);
      else if (step === 'cancel') {
        const source = new CancellationTokenSource();
        buffer.ask('candor/attributions', '', {}, source.token).catch(() => undefined);
        source.cancel();
      } else if (step.length === 3) write(step[0], step[0] + step[1], step[2]);
      else if (document.getText().includes(step[0])) buffer.type(...step);
    }
    // Debt comes last, so this one shows that a server has finished.
    const last = `TODO ${++sessions}`;
    write(0, 0, `/* ${last} */\n`);
    await save();
    const [own, expected] = [buffer, other].map((each) => () => each.published().diagnostics);
    await expect.poll(expected, SOON).toContainEqual(expect.objectContaining({ message: last }));
    await expect.poll(own, SOON).toEqual(expected());
    stale += own().filter(({ code }) => code.startsWith('stale/')).length;
    await Promise.all([buffer.close(), other.close()]);
  }
  await fc.assert(fc.asyncProperty(KEYSTROKES, session), {
    numRuns: 40,
    endOnFailure: true,
  });
  expect(stale).toBeGreaterThan(10);
  expect(worn.messages).toEqual([]);
});
