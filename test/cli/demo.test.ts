import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test("the README's example shows stale comments, their fixes, debt and its words", () => {
  const { status, stdout } = spawnSync(process.execPath, ['--import=tsx', 'examples/demo.ts'], {
    encoding: 'utf8',
  });
  expect(status).toBe(0);
  expect(stdout.match(/(?<=\[)\w+\/\w+(?=\]$)/gm)).toEqual([
    'stale/reference',
    'stale/param',
    'stale/text',
    'stale/throws',
    'debt/unmarked',
    'debt/marked',
  ]);
  expect(stdout).toMatch(/\+\d\.\d\d {2}workaround/);
  expect(stdout).toContain('+    /** Returns the max delay');
});
