/** A scan, with what went stale in past commits, and the commit that brought each finding. */
import { commentOf, type Finding } from '../finding.ts';
import { staleSince } from '../history/stale-since.ts';
import { byStart, touches } from '../text/span.ts';
import { loadEngine } from './engine.ts';
import type { Files } from './files.ts';
import { historyRoots, pasts } from './pasts.ts';
import { revisionOf, wholeFiles } from './selection.ts';
import { inOrder, survey, type Survey } from './survey.ts';

export async function historySurvey(paths: readonly string[], files: Files): Promise<Survey> {
  const byRoot = await historyRoots(paths);
  const plain = await survey(wholeFiles([...byRoot.values()].flat(), files), files);
  const results = new Map(plain.results.map((result) => [result.path, result]));
  const engine = await loadEngine(() => files.failedRules.add('stale/text'));
  const traces = pasts(byRoot, files, (path, { start }) =>
    (results.get(path)?.findings ?? []).some((finding) => commentOf(finding) === start),
  );
  for await (const { source, comments, past } of traces) {
    const { path, text } = source;
    const present = revisionOf(engine.parser, { source }, files, comments);
    const stale = await staleSince(engine, present, past);
    const written = new Map([...past.origins].map(([{ start }, { at }]) => [start, at]));
    const isExplained = (finding: Finding): boolean =>
      stale.some((other) => other.rule === finding.rule && touches(other, finding));
    const rest = (results.get(path)?.findings ?? [])
      .filter((finding) => !isExplained(finding))
      .map((finding) => ({
        ...finding,
        since: past.versions[written.get(commentOf(finding)) ?? 0]?.commit,
      }));
    const findings = [...stale, ...rest].sort(byStart);
    if (findings.length > 0)
      results.set(path, { path, text, settings: present.settings, findings });
  }
  return { fileCount: plain.fileCount, results: inOrder([...results.values()]) };
}
