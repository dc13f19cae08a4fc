import { expect, test } from 'vitest';
import { DEFAULTS } from '../../server/settings.ts';
import { findStale } from '../../server/stale/analyse.ts';
import { check, edited, engine, inClass, parser } from '../support/check.ts';

test('the words of a name are carried into prose', async () => {
  await check(inClass('/** Returns the min width. */\nint getMinWidth() { return w; }'), {
    change: { getMinWidth: 'getMaxWidth' },
    findings: ['stale/text min'],
    message: '`getMinWidth` is now `getMaxWidth`, but this still says "min"',
    suggested: { 'the min': 'the max' },
  });
});

test('a plural, a capital and markup are kept', async () => {
  await check(inClass('/** <b>Users</b> that are known. */\nint countUser() { return n; }'), {
    change: { countUser: 'countEntry' },
    findings: ['stale/text Users'],
    suggested: { Users: 'Entries' },
  });
});

test('the article follows the new word', async () => {
  await check(inClass('/** Adds a user. */\nvoid addUser() { n++; }'), {
    change: { addUser: 'addAccount' },
    findings: ['stale/text user'],
    suggested: { 'a user': 'an account' },
  });
});

test('a literal is carried', async () => {
  await check(inClass('/** Waits {@code 30} seconds. */\nvoid pause() { sleep(30); }'), {
    change: { 'sleep(30)': 'sleep(45)' },
    findings: ['stale/text 30'],
    suggested: { '{@code 30}': '{@code 45}' },
  });
});

test('a word that only the body shared is not evidence enough', async () => {
  await check(inClass('/** Sorts the list. */\nvoid sort() { list.sort(); }'), {
    change: { 'list.sort': 'items.sort' },
  });
});

test('a new type is not written behind the package of the old one', async () => {
  const show = inClass(
    '/** @param it the {@link a.b.Drawable} to show */\nvoid show(Drawable it) {}',
  );
  const change = { '(Drawable it': '(Sprite it' };
  const linkIn = async (imports) => {
    const [before, file] = [show, edited(show, change)].map((text) => parser.file(imports + text));
    const [{ fixes }] = await findStale(engine, { history: [before], file, settings: DEFAULTS });
    return fixes.map(({ title }) => title).join();
  };
  expect(await linkIn('import a.b.Sprite;')).toContain('a.b.Sprite');
  expect(await linkIn('import c.d.Sprite;')).not.toContain('a.b.Sprite');
});

test('what a fact refutes is reported, however seldom authors mend it', async () => {
  const wait =
    '/** @param t the timeout in milliseconds */\nvoid await(long t) { x(t, MILLISECONDS); }';
  await check(inClass(wait), {
    change: { MILLISECONDS: 'SECONDS' },
    findings: ['stale/text milliseconds'],
    suggested: { milliseconds: 'seconds' },
  });
});

test("a null result is not refuted by a parameter's annotation", async () => {
  const get = (doc) => inClass(`/** ${doc} */\nY get(T key) { return items.get(key); }`);
  const change = { '(T key': '(@NonNull T key' };
  await check(get('Returns the item for the key, or null if there is none.'), { change });
  const history = [parser.file(get('Returns the first item if key is null.'))];
  const file = parser.file(edited(history[0].text, change));
  const [{ message }] = await findStale(engine, { history, file, settings: DEFAULTS });
  expect(message).toContain('`key` may no longer be null');
});
