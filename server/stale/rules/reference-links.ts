/** Links to members that resolved at a baseline and do so no longer, or that never could. */
import type { Mention } from '../../doc/model.ts';
import { parseDoc } from '../../doc/parse.ts';
import type { Finding } from '../../finding.ts';
import { usesName } from '../../java/code.ts';
import type { Comment } from '../../java/lexer.ts';
import type { Declaration } from '../../java/model.ts';
import { simpleName } from '../../java/types.ts';
import { memo } from '../../text/collections.ts';
import type { Baseline, Subject } from '../baselines.ts';
import { agreedPair, hasMoved, relinked, type Outdated, type PlacedLink } from '../link-edits.ts';
import { isBroken, readLink, resolve, resolveType, shownLink, type Link } from '../links.ts';
import { report } from '../report.ts';

function linksOf({ doc }: Subject): PlacedLink[] {
  return doc.units.flatMap((unit) =>
    unit.mentions.flatMap((mention) => {
      const link = readLink(mention);
      return link ? [{ unit, mention, link }] : [];
    }),
  );
}

export function outdatedLinks(subject: Subject, baseline: Baseline): Outdated[] {
  const { pairing, pair } = baseline;
  return linksOf(subject).flatMap(({ unit, mention, link }) => {
    if (resolve(link, subject.owner, subject.file).length > 0) return [];
    const targets = resolve(link, pair?.before, pairing.before).map((d) => pairing.byBefore.get(d));
    const target = agreedPair(targets);
    if (!target) return [];
    const { before, after } = target;
    const mayMeanAnother = subject.file.damaged || mention.role === 'code';
    if (before.name !== after.name && mayMeanAnother && usesName(subject.file, before.name)) {
      return [];
    }
    const type =
      mention.role === 'link' ? holderName(link, subject, after, hasMoved(target, pairing)) : '';
    const certain = targets.every((each) => each?.certain);
    return relinked(subject, { unit, mention, link }, target, pairing, type, certain);
  });
}

function holderName(link: Link, subject: Subject, target: Declaration, moved: boolean): string {
  const holder = target.owner;
  if (!holder || resolveType(link.type, subject.file) === holder) return link.type;
  if (!moved) return link.type && link.type.slice(0, -simpleName(link.type).length) + holder.name;
  const unqualified = resolve({ type: '', member: target.name }, subject.owner, subject.file);
  if (link.type === '' && unqualified.includes(target)) return '';
  const path = [];
  for (let next: Declaration | undefined = holder; next; next = next.owner) path.unshift(next.name);
  return path.join('.');
}

const unspaced = ({ text }: Mention): string => text.replace(/\s/g, '');

const mentionsIn = memo((comments: readonly Comment[]) => {
  const units = comments.flatMap((comment) => parseDoc(comment).units);
  return new Set(units.flatMap(({ mentions }) => mentions.map(unspaced)));
});

export function brokenLinks(subject: Subject): Finding[] {
  const { doc, owner, file, base, baselines } = subject;
  if (owner?.doc !== doc.comment) return [];
  return linksOf(subject).flatMap(({ unit, mention, link }) => {
    if (mention.role !== 'link' || !isBroken(link, owner, file)) return [];
    const existed = ({ pair, pairing }: Baseline): boolean =>
      resolve(link, pair?.before, pairing.before).length > 0;
    if (base && mentionsIn(base.comments).has(unspaced(mention)) && !existed(base)) return [];
    const name = shownLink(link);
    return report(subject, {
      rule: 'stale/reference',
      about: name,
      at: mention,
      scope: unit,
      message: `\`${name}\` ${baselines.some(existed) ? 'no longer exists' : 'does not exist'}`,
      fixes: [],
    });
  });
}
