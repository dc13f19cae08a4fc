/** Rewrites a link so that it names what its target has become. */
import type { Pair, Pairing } from '../change/pairing.ts';
import { parameterChanges } from '../change/parameters.ts';
import type { Doc, Mention, Unit } from '../doc/model.ts';
import { replacing } from '../doc/token-edit.ts';
import { isCallable } from '../java/model.ts';
import { erasure, parameterTypes } from '../java/types.ts';
import { memo } from '../text/collections.ts';
import { hunksBetween } from '../text/hunks.ts';
import { byStart, contains, firstFrom, startingIn, type Span } from '../text/span.ts';
import type { Subject } from './baselines.ts';
import { resolveType, shownLink, type Link } from './links.ts';
import type { UnitEdit } from './report.ts';

export interface Outdated {
  readonly span: Span;
  readonly from: string;
  readonly to: string;
  readonly safe: boolean;
  readonly edits: readonly UnitEdit[];
}

export interface PlacedLink {
  readonly unit: Unit;
  readonly mention: Mention;
  readonly link: Link;
}

/** What became of the overloads that a link meant, if they all went one way. */
export function agreedPair(targets: readonly (Pair | undefined)[]): Pair | undefined {
  const [target] = targets;
  if (!target || targets.some((each) => each?.after.name !== target.after.name)) return undefined;
  const { before, after } = target;
  // What stopped overriding is still inherited, and what does not parse may still be there.
  const inDoubt = after.damaged || before.damaged || (before.overrides && !after.overrides);
  return inDoubt ? undefined : target;
}

export function hasMoved({ before, after }: Pair, { byBefore }: Pairing): boolean {
  return !!before.owner && byBefore.get(before.owner)?.after !== after.owner;
}

/** `type` is what the link is to call the member's holder. */
export function relinked(
  subject: Subject,
  { unit, mention, link }: PlacedLink,
  target: Pair,
  pairing: Pairing,
  type: string,
  certain: boolean,
): Outdated {
  const { before, after } = target;
  const [renamed, moved] = [before.name !== after.name, hasMoved(target, pairing)];
  const parameters =
    link.parameters && isCallable(after) ? argumentsOf(link, subject, target) : undefined;
  const updated: Link = { type, member: after.name, parameters };
  const hash = mention.text.includes('#') ? '#' : '';
  const text = type + hash + shownLink({ ...updated, type: '' });
  const resigned = !sameTypesInAnyOrder(pairing, target) && link.parameters !== undefined;
  const whole = moved || parameterTypes(before).join() !== parameterTypes(after).join();
  const isRemote = pairing.after !== subject.file;
  const describe = (each: Link): string =>
    shownLink(whole || !renamed ? each : { type: isRemote ? each.type : '', member: each.member });
  return {
    span: mention,
    from: describe(link),
    to: describe(updated),
    safe: certain && !moved && !resigned,
    edits: [
      ...respelling(unit, mention, text),
      ...(renamed ? labelEdits(subject.doc, unit, mention, target) : []),
    ],
  };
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
function sameTypesInAnyOrder(pairing: Pairing, { before, after }: Pair): boolean {
  const now = (type: string): string =>
    type.replace(/^[^[]+/, (name) => {
      const local = resolveType(name, pairing.before);
      const pair = local && pairing.byBefore.get(local);
      return pair?.certain ? pair.after.name : name;
    });
  return parameterTypes(before).map(now).sort().join() === parameterTypes(after).toSorted().join();
}

export function respelling(unit: Unit, mention: Mention, text: string): UnitEdit[] {
  const offset = firstFrom(unit.tokens, mention.start);
  const old = startingIn(unit.tokens, mention).map((token) => token.text);
  const words = text.match(/[\p{L}\p{M}\p{N}_$]+|\S/gu) ?? [];
  return hunksBetween(old, words).map(({ from, to, insert }) => {
    // What is only inserted at either end would be written outside the link's markup.
    const next = from === to && from === 0 ? old.slice(0, 1) : [];
    const previous = from === to && to === old.length ? old.slice(-1) : [];
    return {
      unit,
      from: offset + from - previous.length,
      to: offset + to + next.length,
      words: [...previous, ...insert, ...next],
    };
  });
}

const elementsInOrder = memo(({ elements }: Doc) => elements.toSorted(byStart));

/** A label that only repeats the name, as in `{@link #size() size}`, follows it. */
function labelEdits(doc: Doc, unit: Unit, mention: Mention, { before, after }: Pair): UnitEdit[] {
  const elements = elementsInOrder(doc);
  const element = elements[firstFrom(elements, mention.start) - 1];
  if (!element || !contains(element.inner, mention)) return [];
  const [first, next] = startingIn(unit.tokens, element).filter(({ role }) => role === 'prose');
  if (first?.text !== before.name || (next?.text ?? '(') !== '(') return [];
  return [{ unit, ...replacing(unit, first, after.name) }];
}
