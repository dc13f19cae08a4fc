import type { Change } from '../../workspace/changes.ts';
import { javaFiles, targetOf } from '../../workspace/discovery.ts';
import { Files } from '../files.ts';
import { gatingRules, report, type ReportOptions } from '../report.ts';
import { survey } from '../survey.ts';

export async function scan(paths: readonly string[], options: ReportOptions): Promise<number> {
  const gating = gatingRules(options);
  const files = new Files();
  const found = new Set<string>();
  for (const target of paths.map(targetOf)) {
    for (const path of await javaFiles(target)) found.add(path);
  }
  function* sources(): Generator<Change> {
    for (const path of found) {
      const source = files.read(path);
      if (source) yield { source };
    }
  }
  return report(await survey(sources(), files), files, options.format, gating);
}
