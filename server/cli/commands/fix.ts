import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { fixSince } from '../../history/fix-since.ts';
import type { Engine } from '../../stale/engine.ts';
import { fixAll, type Fixed } from '../../stale/fix-all.ts';
import { writeSource, type Source } from '../../workspace/source.ts';
import { loadEngine } from '../engine.ts';
import { Files } from '../files.ts';
import { historyRoots, pasts } from '../pasts.ts';
import { changedFiles, pathsUnder, revisionOf, wholeFiles } from '../selection.ts';
import {
  counted,
  EXIT,
  print,
  printable,
  printableLines,
  printLine,
  shownPath,
} from '../terminal.ts';

export interface FixOptions {
  readonly base?: string;
  readonly all?: boolean;
  readonly history?: boolean;
  readonly suggestions?: boolean;
  readonly diff?: boolean;
}

async function* fixedFiles(
  engine: Engine,
  paths: readonly string[],
  options: FixOptions,
  files: Files,
): AsyncGenerator<readonly [Source, Fixed]> {
  if (options.history) {
    for await (const { source, comments, past } of pasts(await historyRoots(paths), files)) {
      const present = revisionOf(engine.parser, { source }, files, comments);
      yield [source, await fixSince(engine, present, past, options)];
    }
    return;
  }
  const selected = options.all
    ? wholeFiles(await pathsUnder(paths), files)
    : await changedFiles(paths, options, files);
  for (const each of selected) {
    yield [each.source, await fixAll(engine, revisionOf(engine.parser, each, files), options)];
  }
}

export async function fix(paths: readonly string[], options: FixOptions): Promise<number> {
  const files = new Files();
  let [seen, applied, left] = [0, 0, 0];
  for await (const [source, fixed] of fixedFiles(await loadEngine(), paths, options, files)) {
    seen++;
    try {
      if (fixed.applied > 0 && options.diff) printPatch(source, fixed.text);
      else if (fixed.applied > 0) {
        writeSource(source, fixed.text);
        const fixes = counted(fixed.applied, 'fix', 'fixes');
        printLine(`${shownPath(source.path)}: ${fixes}`);
      }
      applied += fixed.applied;
      left += fixed.remaining.length;
    } catch (error) {
      files.fail(source.path, 'was not changed', error);
    }
  }
  if (seen > 0) {
    const done = `${options.diff ? 'Would apply' : 'Applied'} ${counted(applied, 'fix', 'fixes')}.`;
    const see = `see \`candor ${listingCommand(options)}\``;
    const rest = left > 0 ? ` ${counted(left, 'finding')} left for you: ${see}.` : '';
    if (options.diff) process.stderr.write(`${printable(done + rest)}\n`);
    else printLine(done + rest);
  }
  return files.incomplete ? EXIT.failed : EXIT.clean;
}

function listingCommand({ base, all, history }: FixOptions): string {
  if (history) return 'scan --history';
  return all ? 'scan' : base === undefined ? 'check' : `check --base ${base}`;
}

function printPatch({ path, mark, text }: Source, fixed: string): void {
  const [from, to] = [`a/${shownPath(path)}`, `b/${shownPath(path)}`];
  const patch = createTwoFilesPatch(from, to, mark + text, mark + fixed, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
  print(printableLines(patch));
}
