import { realpathSync } from 'node:fs';
import { digestOf } from '../../silence/digest.ts';
import { once } from '../../text/collections.ts';
import { accept as record } from '../../workspace/accepted.ts';
import { parserOnce } from '../engine.ts';
import { Files } from '../files.ts';
import { changedFiles } from '../selection.ts';
import { survey } from '../survey.ts';
import { counted, EXIT, printLine, shownPath } from '../terminal.ts';
import { treeSurvey, type ScanOptions } from './scan.ts';

export interface AcceptOptions extends ScanOptions {
  readonly base?: string;
}

export async function accept(paths: readonly string[], options: AcceptOptions): Promise<number> {
  const files = new Files();
  const { results } =
    options.base === undefined
      ? await treeSurvey(paths, options, files)
      : await survey(await changedFiles(paths, options, files), files);
  const parser = await parserOnce();
  const accepted = results.flatMap(({ path, text, findings }) => {
    const parsed = once(() => parser.file(text));
    return findings.map((each) => ({ ...each, path, digest: digestOf(each, text, parsed) }));
  });
  const written = record(accepted, realpathSync.native('.')).map(shownPath);
  const where = written.length > 0 ? ` in ${written.join(', ')}` : '';
  printLine(`Accepted ${counted(accepted.length, 'finding')}${where}.`);
  return files.incomplete || files.failedRules.size > 0 ? EXIT.failed : EXIT.clean;
}
