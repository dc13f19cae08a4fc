/**
 * Replays a repository's last commits through the stale rules, and prints what `candor check` would
 * have. With `--forgetful`, each changed declaration first gets its old doc comment back.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { program } from 'commander';
import { codeChanged } from '../server/change/code-diff.ts';
import { pairDeclarations } from '../server/change/pairing.ts';
import { textReport } from '../server/cli/text-report.ts';
import type { JavaFile } from '../server/java/model.ts';
import { DEFAULTS } from '../server/settings.ts';
import { findStale } from '../server/stale/analyse.ts';
import { fixAll } from '../server/stale/fix-all.ts';
import { applyEdits } from '../server/text/edit.ts';
import { spanOf } from '../server/text/span.ts';
import { loadStrictEngine } from './engine.ts';
import { fileEdits, withBlobs } from './mining/history.ts';

program
  .argument('<clone>')
  .option('--commits <count>', 'how many, of those that change Java files', '200')
  .option('--revision <revision>', 'the last of them', 'HEAD')
  .option('--forgetful', 'as if the authors had not touched the doc comments')
  .option('--fixed <folder>', 'write each file that has safe fixes, before and after them')
  .parse();
const options = program.opts<{
  commits: string;
  revision: string;
  forgetful?: boolean;
  fixed?: string;
}>();
const [clone = '.'] = program.args;
const engine = await loadStrictEngine();
const { parser } = engine;

function withOldDocs(before: JavaFile, after: JavaFile): JavaFile {
  const edits = [...pairDeclarations(before, after).byAfter.values()].flatMap((pair) => {
    const [old, current] = [pair.before.doc, pair.after.doc];
    return old && current && codeChanged(pair) ? [{ ...spanOf(current), text: old.text }] : [];
  });
  return parser.file(applyEdits(after.text, edits));
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const all = await fileEdits(clone, [`-n${Number(options.commits) * 10}`, options.revision]);
const commits = new Set([...new Set(all.map((e) => e.commit))].slice(0, Number(options.commits)));
const edits = all.filter(({ commit }) => commits.has(commit));
const results = [];
for await (const [edit, before, committed] of withBlobs(clone, edits, (t) => parser.file(t))) {
  const after = options.forgetful ? withOldDocs(before, committed) : committed;
  const revision = { history: [before], file: after, settings: DEFAULTS };
  const findings = await findStale(engine, revision);
  const path = join(edit.commit.slice(0, 8), edit.path);
  if (findings.length > 0) results.push({ path, text: after.text, settings: DEFAULTS, findings });
  if (options.fixed === undefined || !findings.some(({ fixes }) => fixes[0]?.safe)) continue;
  write(join(options.fixed, 'before', path), after.text);
  const fixed = await fixAll(engine, revision);
  write(join(options.fixed, 'after', path), fixed.text);
}
process.stdout.write(textReport({ results, fileCount: edits.length, incomplete: [] }));
