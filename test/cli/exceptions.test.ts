import { expect, test } from 'vitest';
import { editor } from '../support/editor.ts';
import { brief, repository } from '../support/project.ts';

const STORE = `package app;
import lib.StoreException;
class Store {
  /**
   * Writes the rows.
   *
   * @throws StoreException
   */
  public void flush() throws StoreException {
    disk.write(rows);
  }
}
`;
const STORE_PATH = 'app/src/app/Store.java';

function undeclared(ancestor) {
  const project = repository({
    [STORE_PATH]: STORE,
    'lib/src/lib/StoreException.java':
      'package lib;\npublic class StoreException extends Faults.Base {}',
    'lib/src/lib/Faults.java': `package lib;\nclass Faults { static class Base extends ${ancestor} {} }`,
    'other/StoreException.java': 'package other;\nclass StoreException extends Error {}',
  });
  project.write({ [STORE_PATH]: STORE.replace('() throws StoreException', '()') });
  return project;
}

test("the project's own unchecked exception may leave a throws clause", async () => {
  const project = undeclared('IllegalStateException');
  expect(project.findings(['check'])).toEqual([]);
  await (await editor(project)).open(STORE_PATH).shows([]);
});

test.each(['java.io.IOException', 'Unknown', 'StoreException'])('one under %s may not', (type) => {
  expect(brief(undeclared(type).findings(['check']))).toEqual([`${STORE_PATH} stale/text`]);
});
