/** A comment that names a member, type or variable as it was before a rename or a new signature. */
import type { Finding } from '../../finding.ts';
import { editedSpan } from '../../doc/token-edit.ts';
import { groupBy } from '../../text/collections.ts';
import { touches } from '../../text/span.ts';
import type { Subject } from '../baselines.ts';
import { renamedMessage, renameTitle, report, wordFix } from '../report.ts';
import { brokenLinks, outdatedLinks, type Outdated } from './reference-links.ts';
import { outdatedNames } from './reference-names.ts';

export function staleReferences(subject: Subject): Finding[] {
  const found: Outdated[] = [];
  // The newest baseline knows best what a name meant, and a whole link says more than one name.
  for (const baseline of subject.baselines.toReversed()) {
    for (const next of [...outdatedLinks(subject, baseline), ...outdatedNames(subject, baseline)]) {
      if (!found.some(({ span }) => touches(span, next.span))) found.push(next);
    }
  }
  const renames = groupBy(found, ({ from, to }) => `${from} ${to}`);
  return [
    ...[...renames.values()].flatMap((group) => {
      const edits = group.flatMap((each) => each.edits);
      const [first] = edits;
      const { from, to } = group[0] ?? {};
      if (!first || from === undefined || to === undefined) return [];
      const safe = group.every((each) => each.safe);
      return report(subject, {
        rule: 'stale/reference',
        about: from,
        at: from.includes('(') ? (group[0]?.span ?? first.unit) : editedSpan(first.unit, first),
        scope: first.unit,
        message: renamedMessage(from, to, group.length),
        fixes: [wordFix(subject, renameTitle(from, to), safe, edits)],
      });
    }),
    ...brokenLinks(subject).filter((link) => !found.some(({ span }) => touches(span, link))),
  ];
}
