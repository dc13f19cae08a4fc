/** F1 on the published detection set, which is balanced. */
import { findStale } from '../../server/stale/analyse.ts';
import type { Engine } from '../../server/stale/engine.ts';
import { proportion } from '../proportion.ts';
import { publishedRows } from '../published.ts';
import { wrapInClasses } from '../snippets.ts';
import { balancedThreshold, positives, scoreOf, table } from './figures.ts';
import { judged, NO_THRESHOLD, type Judged, type JudgedUnit } from './replay.ts';

export async function detectionFigures(
  engine: Engine,
  published: string,
  validation: readonly JudgedUnit[],
): Promise<string> {
  const parse = (snippet: string) => engine.parser.file(wrapInClasses([snippet]));
  const rows = await publishedRows(published, 'detect-test');
  const lines: string[][] = [];
  for (const kind of ['param', 'summary']) {
    const threshold = balancedThreshold(validation.filter((unit) => unit.kind === kind));
    const items: Judged[] = [];
    for (const { before, stale, positive } of rows.filter((row) => row.kind === kind)) {
      const revision = { history: [parse(before)], file: parse(stale), settings: NO_THRESHOLD };
      const findings = await findStale(engine, revision, { fixesFor: () => false });
      items.push(
        judged(
          positive,
          findings.filter(({ rule }) => rule.startsWith('stale/')),
        ),
      );
    }
    const flagged = items.filter((item) => scoreOf(item) >= threshold);
    const [hits, all] = [positives(flagged), positives(items)];
    const f1 = ((200 * hits) / (all + flagged.length)).toFixed(1);
    const cells = [
      threshold.toFixed(3),
      proportion(hits, flagged.length),
      proportion(hits, all),
      f1,
    ];
    lines.push([kind, ...cells]);
  }
  return table(['`detect-test`', 'Threshold', 'Precision', 'Recall', 'F1'], lines);
}
