import { changesUnder } from '../../workspace/changes.ts';
import { targetOf } from '../../workspace/discovery.ts';
import { Files } from '../files.ts';
import { gatingRules, report, type ReportOptions } from '../report.ts';
import { survey } from '../survey.ts';
import { complain } from '../terminal.ts';

export function nothingChanged(base: string | undefined): string {
  return base === undefined
    ? 'no Java file differs from HEAD. Use --base REV for a branch, or `candor scan` for the tree.'
    : `no Java file has changed since the merge base with ${base}. \`candor scan\` reads the tree.`;
}

export async function check(
  paths: readonly string[],
  options: ReportOptions & { readonly base?: string },
): Promise<number> {
  const gating = gatingRules(options);
  const files = new Files();
  const changes = await changesUnder(paths.map(targetOf), options.base, files);
  if (changes.length === 0 && !files.incomplete) complain(nothingChanged(options.base));
  return report(await survey(changes, files), files, options.format, gating);
}
