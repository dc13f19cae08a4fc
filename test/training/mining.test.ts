import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { cleaner, identity, screen } from '../../training/hatcup/cleaning.ts';
import { updatesOf } from '../../training/hatcup/updates.ts';
import { methodChanges, outline } from '../../training/mining/changes.ts';
import { fileEdits, withBlobs } from '../../training/mining/history.ts';
import { inClass, parser } from '../support/check.ts';
import { folder, repository } from '../support/project.ts';

test('history gives each documented method whose code changed, with the fate of its units', async () => {
  const same = '/** Stays as it is. */ void same() {}';
  const project = repository({
    'a b.java': inClass(
      `${same}\n/** Gets the min. Fast. \n @param a one */ int min(int a) { return 1; }`,
    ),
  });
  project.commit({
    'a b.java': inClass(
      `${same.replace('Stays', 'Remains')}\n/** Gets the max. Fast. */ int max() { return 1; }`,
    ),
  });
  const changes = [];
  const edits = await fileEdits(project.root, ['HEAD']);
  for await (const [, before, after] of withBlobs(project.root, edits, outline)) {
    changes.push(...methodChanges(parser, before, after));
  }
  expect(changes.map(({ units }) => units.map(({ fate }) => fate))).toEqual([
    ['reworded', 'kept', 'deleted'],
  ]);
});

test('the miner leaves a finished repository alone, and refuses one that is not listed', () => {
  const cache = folder({ 'corpus/google+gson.jsonl.gz': 'done' });
  const mine = (name) => {
    const folders = [
      '--clones',
      cache.path('clones'),
      '--corpus',
      cache.path('corpus'),
      '--origin',
      cache.root,
    ];
    return spawnSync(process.execPath, [
      '--import=tsx',
      'training/mining/mine.ts',
      ...folders,
      name,
    ]);
  };
  expect(mine('google/gson').status).toBe(0);
  expect(cache.read('corpus/google+gson.jsonl.gz')).toBe('done');
  expect(mine('no/such').stderr.toString()).toContain('is not in java-repositories.tsv');
});

function update(from, to, { name = 'f', commit = 'c' } = {}) {
  const before = `/** ${from} */ int ${name}() { return min; }`;
  return updatesOf(parser, {
    commit,
    before,
    after: `/** ${to} */ int ${name}() { return max; }`,
  })[0];
}

test('cleaning keeps what follows from the code, once, and nothing that is held out', () => {
  const heldOut = update('Finds the min.', 'Finds the max.');
  const flawOf = cleaner(new Set([identity(heldOut)]));
  const judge = (each) => flawOf('repository', screen(each));
  expect(judge(heldOut)).toBe('held out');
  expect(judge(update('Gets the min.', 'Gets the max.'))).toBeUndefined();
  expect(judge(update('Gets the min.', 'Gets the max.'))).toBe('duplicate');
  expect(judge(update('Gets the lenght.', 'Gets the length.'))).toBe('style');
  expect(judge(update('Gets the size.', 'Gets the size in square feet.'))).toBe('unrelated');
  const sweep = [...Array(20).keys()].map((n) => update('The min.', 'The max.', { name: `f${n}` }));
  expect(sweep.map(judge).at(-1)).toBe('sweep');
});
