/** Each command as a whole process, beside Checkstyle's two comment checks and a bare parse. */
import { join } from 'node:path';
import { linesOf } from '../server/text/positions.ts';
import { resolveCommit } from '../server/workspace/git.ts';
import { workingTree } from '../server/workspace/tree.ts';
import type { Checkout } from './checkout.ts';
import { candor } from './client.ts';
import { costsOf, type Command, type Cost, type Row } from './timing.ts';

const CHECKS = join(import.meta.dirname, 'checkstyle.xml');
const BARE_PARSE = join(import.meta.dirname, 'bare-parse.js');
/** As large as a pull request tends to be. */
const CHANGED_FILES = 20;

function shown({ seconds, megabytes }: Cost): string {
  return `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
}

/** The latest commit since which enough files have changed, or else the first, and those files. */
async function recentChange(root: string): Promise<{ base: string; changed: string[] }> {
  const tree = workingTree(root);
  for (let back = 0; ; back++) {
    const base = `HEAD~${back}`;
    const changed = (await tree.differences(base))
      .map(({ path }) => path)
      .filter((path) => tree.has(path));
    const isFirst = !(await resolveCommit(root, `${base}~`));
    if (changed.length >= CHANGED_FILES || isFirst) return { base, changed };
  }
}

export async function* commands(
  { root, paths, samples }: Checkout,
  runs: number,
): AsyncGenerator<Row> {
  function row(job: string, own: Command, files?: readonly string[], named = files): string[] {
    const peers = files && [
      { line: ['checkstyle', '-c', CHECKS, ...(named ?? [])], finished: /Audit done/ },
      { line: [process.execPath, BARE_PARSE], input: files.join('\0') },
    ];
    const costs = costsOf([own, ...(peers ?? [])], root, runs);
    const [ours, theirs] = costs;
    const ratio = ours && theirs ? [(theirs.seconds / ours.seconds).toFixed(1)] : ['', '', ''];
    return [job, ...costs.map(shown), ...ratio];
  }

  yield ['Job', 'Candor', 'Checkstyle', 'Bare parse', "Checkstyle's time over Candor's"];
  for (const { path, label } of samples) {
    yield row(`\`scan\` of ${label}`, candor('scan', path), [path]);
  }
  const count = paths.length.toLocaleString('en');
  yield row(`\`scan\` of ${count} files`, candor('scan'), paths, [root]);

  const { base, changed } = await recentChange(root);
  const check = candor('check', '--base', base);
  yield row(`\`check\` of ${changed.length} changed files`, check, changed);
  yield row('`fix` of the same', candor('fix', '--base', base, '--suggestions', '--diff'));
  for (const { path, text, label, targets } of samples) {
    const { line } = linesOf(text).positionAt(targets[0]?.tag ?? 0);
    yield row(`\`explain\` in ${label}`, candor('explain', `${path}:${line + 1}`));
    yield row('`scan --history` of that file', candor('scan', '--history', path));
  }
}
