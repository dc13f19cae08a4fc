import { expect, test } from 'vitest';
import { editor } from '../support/editor.ts';
import { POOL, POOL_USER, repository } from '../support/project.ts';

async function renamed() {
  const project = repository({ 'Pool.java': POOL, 'User.java': POOL_USER });
  const client = await editor(project);
  const pool = client.open('Pool.java');
  const inUser = () =>
    expect.poll(
      () => client.published.get(project.uri('User.java'))?.diagnostics.map((d) => d.message),
      {
        timeout: 20_000,
      },
    );
  pool.type('take', 'borrow');
  await pool.save();
  await inUser().toEqual(['`Pool#take` is now `Pool#borrow`']);
  return { client, pool, inUser };
}

test('a save reports links in closed files, and undoing the change takes that back', async () => {
  const { pool, inUser } = await renamed();
  pool.type('borrow', 'take');
  await pool.save();
  await inUser().toEqual([]);
});

test('the linking file is opened and fixed', async () => {
  const user = (await renamed()).client.open('User.java');
  await user.shows(['stale/reference take']);
  user.apply((await user.actions('take'))[0]);
  expect(user.document.getText()).toBe(POOL_USER.replace('take', 'borrow'));
});

test('no fix rests on a change that the buffer no longer has', async () => {
  const { client, pool } = await renamed();
  pool.type('borrow', 'take');
  expect(await client.open('User.java').actions('take')).toEqual([]);
});

test('the findings go when the changed file is closed', async () => {
  const { pool, inUser } = await renamed();
  await pool.close();
  await inUser().toEqual([]);
});
