import { expect, test } from 'vitest';
import { ALL, succeed } from '../support/tools.ts';

test.runIf(ALL)('the swarm finds a peak', () => {
  const search = 'print(*swarm.maximise(lambda p: -((p - [0.2, 0.9]) ** 2).sum(), 2, 8, 40))';
  const found = succeed('python', ['-c', `import swarm; ${search}`], { cwd: 'training/networks' });
  expect(found.split(' ').map(Number)).toEqual([expect.closeTo(0.2, 1), expect.closeTo(0.9, 1)]);
});
