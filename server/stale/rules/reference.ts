/** A comment that names a member, type or variable as it was before a rename or a new signature. */
import type { Finding } from '../../finding.ts';
import { editedSpan } from '../../doc/token-edit.ts';
import { groupBy } from '../../text/collections.ts';
import { SpanSet } from '../../text/span.ts';
import type { Subject } from '../baselines.ts';
import type { Outdated } from '../link-edits.ts';
import { renamedMessage, renameTitle, report, wordFix } from '../report.ts';
import { brokenLinks, outdatedLinks } from './reference-links.ts';
import { outdatedNames } from './reference-names.ts';

export function staleReferences(subject: Subject): Finding[] {
  const [found, taken] = [[] as Outdated[], new SpanSet()];
  // The newest baseline knows best what a name meant, and a whole link says more than one name.
  for (const baseline of subject.baselines.toReversed()) {
    for (const next of [...outdatedLinks(subject, baseline), ...outdatedNames(subject, baseline)]) {
      if (taken.touches(next.span)) continue;
      taken.add(next.span);
      found.push(next);
    }
  }
  return [
    ...renameFindings(subject, found),
    ...brokenLinks(subject).filter((link) => !taken.touches(link)),
  ];
}

/** One finding for all of a comment's mentions of one thing. */
export function renameFindings(subject: Subject, found: readonly Outdated[]): Finding[] {
  return [...groupBy(found, ({ from, to }) => `${from} ${to}`).values()].flatMap((group) => {
    const edits = group.flatMap((each) => each.edits);
    const [first] = edits;
    const { from, to, span } = group[0] ?? {};
    if (!first || !span || from === undefined || to === undefined) return [];
    const safe = group.every((each) => each.safe);
    const edited = editedSpan(first.unit, first);
    return report(subject, {
      rule: 'stale/reference',
      about: from,
      at: from.includes('(') ? span : edited,
      scope: first.unit,
      message: renamedMessage(from, to, group.length),
      fixes: [wordFix(subject, renameTitle(from, to), safe, edits)],
    });
  });
}
