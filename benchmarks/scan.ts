/** Times `candor scan` beside Checkstyle's two comment checks, on one folder or file. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { program } from 'commander';
import { EXECUTABLE } from './client.ts';
import { percentile } from './timing.ts';

const { runs } = program
  .argument('<path>')
  .option('--runs <count>', 'the median is reported', '3')
  .parse()
  .opts<{ runs: string }>();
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

const candor = seconds(process.execPath, [EXECUTABLE, 'scan', path], /files? checked/);
console.log(`Candor: ${candor.toFixed(2)} s`);
const checks = join(import.meta.dirname, 'checkstyle.xml');
const checkstyle = seconds('checkstyle', ['-c', checks, path], /Audit done/);
console.log(
  `Checkstyle: ${checkstyle.toFixed(2)} s, ${(checkstyle / candor).toFixed(1)} times as long`,
);
