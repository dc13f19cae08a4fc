import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { fixAll } from '../../stale/fix-all.ts';
import { changesUnder } from '../../workspace/changes.ts';
import { targetOf } from '../../workspace/discovery.ts';
import { writeSource, type Source } from '../../workspace/source.ts';
import { loadEngine } from '../engine.ts';
import { Files } from '../files.ts';
import { complain, counted, EXIT, printable, printableLines, shownPath } from '../terminal.ts';
import { nothingChanged } from './check.ts';

export interface FixOptions {
  readonly base?: string;
  readonly suggestions?: boolean;
  readonly diff?: boolean;
}

export async function fix(paths: readonly string[], options: FixOptions): Promise<number> {
  const files = new Files();
  const changes = await changesUnder(paths.map(targetOf), options.base, files);
  if (changes.length === 0 && !files.incomplete) complain(nothingChanged(options.base));
  const engine = await loadEngine();
  let [applied, left] = [0, 0];
  for (const { source, before } of changes) {
    const history = before === undefined ? [] : [engine.parser.file(before)];
    const settings = files.settingsOf(source.path);
    const file = engine.parser.file(source.text);
    const fixed = await fixAll(engine, { history, file, settings }, options);
    try {
      if (fixed.applied > 0 && options.diff) printPatch(source, fixed.text);
      else if (fixed.applied > 0) {
        await writeSource(source, fixed.text);
        const fixes = counted(fixed.applied, 'fix', 'fixes');
        console.log(printable(`${shownPath(source.path)}: ${fixes}`));
      }
      applied += fixed.applied;
      left += fixed.remaining.length;
    } catch (error) {
      files.fail(source.path, 'was not changed', error);
    }
  }
  if (changes.length > 0) {
    const done = `${options.diff ? 'Would apply' : 'Applied'} ${counted(applied, 'fix', 'fixes')}.`;
    const rest = left > 0 ? ` ${counted(left, 'finding')} left for you: see \`candor check\`.` : '';
    (options.diff ? process.stderr : process.stdout).write(`${done}${rest}\n`);
  }
  return files.incomplete ? EXIT.failed : EXIT.clean;
}

function printPatch({ path, mark, text }: Source, fixed: string): void {
  const [from, to] = [`a/${shownPath(path)}`, `b/${shownPath(path)}`];
  const patch = createTwoFilesPatch(from, to, mark + text, mark + fixed, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
  process.stdout.write(printableLines(patch));
}
