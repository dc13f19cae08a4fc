import { Files } from '../files.ts';
import { reporter, type ReportOptions } from '../report.ts';
import { pathsUnder, wholeFiles } from '../selection.ts';
import { survey, type Survey } from '../survey.ts';

export interface ScanOptions {
  readonly history?: boolean;
}

export async function treeSurvey(
  paths: readonly string[],
  { history }: ScanOptions,
  files: Files,
): Promise<Survey> {
  if (history) return (await import('../history-survey.ts')).historySurvey(paths, files);
  return survey(wholeFiles(await pathsUnder(paths), files), files);
}

export async function scan(
  paths: readonly string[],
  options: ReportOptions & ScanOptions,
): Promise<number> {
  const report = reporter(options, options.history ? ' --history' : ' --all');
  const files = new Files();
  return report(await treeSurvey(paths, options, files), files);
}
