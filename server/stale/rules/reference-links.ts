/** Links to members that resolved at a baseline and do so no longer, or that never could. */
import type { Pair } from '../../change/pairing.ts';
import { parameterChanges } from '../../change/parameters.ts';
import type { Mention, Unit } from '../../doc/model.ts';
import { parseDoc } from '../../doc/parse.ts';
import type { Finding } from '../../finding.ts';
import { usesName } from '../../java/code.ts';
import { isCallable, type Declaration } from '../../java/model.ts';
import { erasure, parameterTypes, simpleName } from '../../java/types.ts';
import { hunksBetween } from '../../text/hunks.ts';
import { contains, firstFrom, startingIn, type Span } from '../../text/span.ts';
import type { Baseline, Subject } from '../baselines.ts';
import { isBroken, readLink, resolve, resolveType, type Link } from '../links.ts';
import { occurrences, renaming } from '../mentions.ts';
import { report, type UnitEdit } from '../report.ts';

export interface Outdated {
  readonly span: Span;
  readonly from: string;
  readonly to: string;
  readonly safe: boolean;
  readonly edits: readonly UnitEdit[];
}

function linksOf({ doc }: Subject): { unit: Unit; mention: Mention; link: Link }[] {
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
    const [target] = targets;
    if (!target || targets.some((each) => each?.after.name !== target.after.name)) return [];
    const { before, after } = target;
    // What stopped overriding is still inherited, and what does not parse may still be there.
    if (after.damaged || before.damaged || (before.overrides && !after.overrides)) return [];
    const renamed = before.name !== after.name;
    if (renamed && (subject.file.damaged || mention.role === 'code')) {
      if (usesName(subject.file, before.name)) return [];
    }

    const moved = !!before.owner && pairing.byBefore.get(before.owner)?.after !== after.owner;
    const updated: Link = {
      type: mention.role === 'link' ? holderName(link, subject, after, moved) : '',
      member: after.name,
      parameters:
        link.parameters && isCallable(after) ? argumentsOf(link, subject, target) : undefined,
    };
    const hash = mention.text.includes('#') ? '#' : '';
    const text = updated.type + hash + shown({ ...updated, type: '' });
    const resigned = !sameTypesInAnyOrder(baseline, target) && link.parameters !== undefined;
    const whole = moved || parameterTypes(before).join() !== parameterTypes(after).join();
    const describe = (each: Link): string =>
      whole || !renamed ? shown(each) : shown({ type: '', member: each.member });
    return {
      span: mention,
      from: describe(link),
      to: describe(updated),
      safe: targets.every((each) => each?.certain) && !moved && !resigned,
      edits: [
        ...rewrite(unit, mention, text),
        ...(renamed ? labelEdits(subject, mention, target) : []),
      ],
    };
  });
}

function shown({ type, member, parameters }: Link): string {
  return (type && `${type}#`) + member + (parameters ? `(${parameters.join(', ')})` : '');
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

/** The new parameter list, in which each surviving parameter stays as the link spelled it. */
function argumentsOf(link: Link, { doc }: Subject, pair: Pair): string[] {
  const { before, after } = pair;
  const { renamed } = parameterChanges(pair);
  const [oldTypes, newTypes] = [parameterTypes(before), parameterTypes(after)];
  const named = link.parameters?.some((each) => /[\w\].] [\w$]+$/.test(each));
  return after.parameters.map(({ name, type }, index) => {
    const was = before.parameters.findIndex(
      (old) => (renamed.get(old.name)?.to ?? old.name) === name,
    );
    const kept = oldTypes[was] === newTypes[index] ? link.parameters?.[was] : undefined;
    const written = erasure(type, after) + (named ? ` ${name}` : '');
    return kept ?? (doc.comment.style === 'markdown' ? written.replace(/[[\]]/g, '\\$&') : written);
  });
}

/** A reordering, or a type that this file renamed, changes no parameter's meaning. */
function sameTypesInAnyOrder({ pairing }: Baseline, { before, after }: Pair): boolean {
  const now = (type: string): string =>
    type.replace(/^[^[]+/, (name) => {
      const local = resolveType(name, pairing.before);
      const pair = local && pairing.byBefore.get(local);
      return pair?.certain ? pair.after.name : name;
    });
  return parameterTypes(before).map(now).sort().join() === parameterTypes(after).sort().join();
}

function rewrite(unit: Unit, mention: Mention, text: string): UnitEdit[] {
  const offset = firstFrom(unit.tokens, mention.start);
  const old = startingIn(unit.tokens, mention).map((token) => token.text);
  const words = text.match(/[\p{L}\p{M}\p{N}_$]+|\S/gu) ?? [];
  return hunksBetween(old, words).map(({ from, to, insert }) => ({
    unit,
    from: offset + from,
    to: offset + to,
    words: insert,
  }));
}

/** A label that only repeats the name, as in `{@link #size() size}`, follows it. */
function labelEdits({ doc }: Subject, mention: Mention, { before, after }: Pair): UnitEdit[] {
  const element = doc.elements.find(({ inner }) => contains(inner, mention));
  return occurrences(doc, before.name)
    .filter(({ unit, token }) => {
      if (!element || !contains(element, token) || token.role !== 'prose') return false;
      const label = startingIn(unit.tokens, element).filter(({ role }) => role === 'prose');
      return label[0] === token && (label[1]?.text ?? '(') === '(';
    })
    .map((found) => renaming(found, after.name));
}

export function brokenLinks(subject: Subject): Finding[] {
  const { doc, owner, file, base, baselines } = subject;
  if (owner?.doc !== doc.comment) return [];
  return linksOf(subject).flatMap(({ unit, mention, link }) => {
    if (mention.role !== 'link' || !isBroken(link, owner, file)) return [];
    const existed = ({ pair, pairing }: Baseline): boolean =>
      resolve(link, pair?.before, pairing.before).length > 0;
    const wasWritten = base?.comments
      .flatMap((comment) => parseDoc(comment).units.flatMap(({ mentions }) => mentions))
      .some(({ text }) => text.replace(/\s/g, '') === mention.text.replace(/\s/g, ''));
    if (base && wasWritten && !existed(base)) return [];
    const name = shown(link);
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
