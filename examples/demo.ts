/** Commits `before/` in a temporary repository, puts `after/` over it, and runs Candor there. */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const here = import.meta.dirname;
const cwd = mkdtempSync(join(tmpdir(), 'candor-demo-'));

function git(...args: string[]): void {
  const identity = ['user.name=demo', 'user.email=demo@example.invalid', 'commit.gpgSign=false'];
  execFileSync('git', [...identity.flatMap((setting) => ['-c', setting]), ...args], { cwd });
}

function candor(expectedStatus: number, ...args: string[]): void {
  console.log(`\n$ candor ${args.join(' ')}\n`);
  const executable = join(here, '../dist/candor.js');
  const { status } = spawnSync(process.execPath, [executable, ...args], { cwd, stdio: 'inherit' });
  if (status !== expectedStatus) process.exitCode = 1;
}

try {
  cpSync(join(here, 'before'), cwd, { recursive: true });
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--no-verify', '--message', 'Add the queue');
  cpSync(join(here, 'after'), cwd, { recursive: true });
  const lines = readFileSync(join(cwd, 'RetryQueue.java'), 'utf8').split('\n');

  candor(1, 'check');
  candor(0, 'explain', `RetryQueue.java:${lines.findIndex((line) => line.includes('//')) + 1}`);
  candor(0, 'fix', '--suggestions', '--diff');
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
