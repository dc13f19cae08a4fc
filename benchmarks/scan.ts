/** Times `candor scan` or `check` beside Checkstyle's two comment checks, on one folder or file. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { program } from 'commander';
import { isJava } from '../server/workspace/discovery.ts';
import { gitList } from '../server/workspace/git.ts';
import { EXECUTABLE } from './client.ts';
import { percentile } from './timing.ts';

const { runs, base } = program
  .argument('<path>')
  .option('--runs <count>', 'the median is reported', '3')
  .option('--base <revision>', 'time check, and Checkstyle on the files changed since this')
  .parse()
  .opts<{ runs: string; base?: string }>();
const [path = '.'] = program.args;

/** Both tools exit with an error when they find something, so their last words show success. */
function seconds(command: string, args: readonly string[], finished: RegExp): number {
  const times = Array.from({ length: Number(runs) }, () => {
    const start = performance.now();
    const { error, stdout, stderr } = spawnSync(command, args, { maxBuffer: Infinity });
    if (error) program.error(`${command}: ${error.message}`);
    if (!finished.test(stdout.toString())) program.error(`${command}: ${stderr.toString()}`);
    return (performance.now() - start) / 1000;
  });
  return percentile(times, 0.5);
}

async function changedSince(revision: string): Promise<string[]> {
  const args = ['diff', '-z', '--name-only', '--relative', '--diff-filter=d', revision, '--'];
  return (await gitList(path, args)).filter(isJava).map((name) => join(path, name));
}

const job = base === undefined ? ['scan', path] : ['check', path, '--base', base];
const files = base === undefined ? [path] : await changedSince(base);
const candor = seconds(process.execPath, [EXECUTABLE, ...job], /files? checked/);
console.log(`Candor: ${candor.toFixed(2)} s`);
const checks = join(import.meta.dirname, 'checkstyle.xml');
const checkstyle = seconds('checkstyle', ['-c', checks, ...files], /Audit done/);
console.log(
  `Checkstyle: ${checkstyle.toFixed(2)} s, ${(checkstyle / candor).toFixed(1)} times as long`,
);
