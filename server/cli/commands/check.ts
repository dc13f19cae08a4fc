import type { Comparison } from '../../workspace/changes.ts';
import { Files } from '../files.ts';
import { reporter, type ReportOptions } from '../report.ts';
import { changedFiles } from '../selection.ts';
import { survey } from '../survey.ts';

export async function check(
  paths: readonly string[],
  options: ReportOptions & Comparison,
): Promise<number> {
  const report = reporter(options, options.base === undefined ? '' : ` --base ${options.base}`);
  const files = new Files();
  return report(await survey(await changedFiles(paths, options, files), files), files);
}
