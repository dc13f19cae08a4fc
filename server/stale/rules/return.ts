/** `@return` on a method that returns nothing. */
import type { Unit } from '../../doc/model.ts';
import { parseDoc } from '../../doc/parse.ts';
import type { Finding } from '../../finding.ts';
import type { Declaration } from '../../java/model.ts';
import { deletion, nameSpan, report, type Documented } from '../report.ts';

function wrongTags(declaration: Declaration | undefined): Unit[] {
  if (!declaration?.doc || (declaration.kind !== 'constructor' && declaration.type !== 'void')) {
    return [];
  }
  return parseDoc(declaration.doc).units.filter(({ kind }) => kind === 'return');
}

export function staleReturn(subject: Documented): Finding[] {
  const { owner, base, baselines } = subject;
  const tags = wrongTags(owner);
  if (tags.length === 0 || wrongTags(base?.pair?.before).length > 0) return [];
  const returned = baselines
    .map(({ pair }) => pair?.before.type)
    .findLast((t) => t && t !== 'void');
  const message = returned
    ? `\`${owner.name}\` no longer returns \`${returned}\`: it is now void`
    : `\`${owner.name}\` returns nothing`;
  return tags.map((tag) =>
    report(subject, {
      rule: 'stale/return',
      about: '',
      at: nameSpan(tag),
      scope: tag,
      message,
      fixes: [deletion(subject, tag)],
    }),
  );
}
