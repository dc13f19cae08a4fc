/** Single names that a rename left behind, where they can be nothing but the renamed thing. */
import { codeChanged, renamedLocals } from '../../change/code-diff.ts';
import type { Pairing } from '../../change/pairing.ts';
import { parameterChanges } from '../../change/parameters.ts';
import { identifiersOf, usesName } from '../../java/code.ts';
import { isCallable, isType, type Declaration } from '../../java/model.ts';
import { groupBy, memo } from '../../text/collections.ts';
import { capitalised, isCompound } from '../../text/words.ts';
import { wasMentioned, type Baseline, type Subject } from '../baselines.ts';
import type { Outdated } from '../link-edits.ts';
import {
  isData,
  namesSomethingElse,
  occurrences,
  qualifierOf,
  renaming,
  type Occurrence,
} from '../mentions.ts';

interface RenamedMember {
  readonly from: string;
  readonly to: string;
  readonly certain: boolean;
  /** The member as it was. For a record component, its record. */
  readonly before: Declaration;
  readonly component: boolean;
}

/** The members and types whose old name has left the file's code and has one successor, by that name. */
const renamedMembers = memo((pairing: Pairing): ReadonlyMap<string, RenamedMember> => {
  const renames = [...pairing.byAfter.values()].flatMap((pair): RenamedMember[] => {
    const { before, after, certain } = pair;
    if (before.damaged || after.damaged || /constructor|anonymous/.test(before.kind)) return [];
    const components = before.kind === 'record' ? [...parameterChanges(pair).renamed] : [];
    return [
      { from: before.name, to: after.name, certain, before, component: false },
      ...components.map(([from, rename]) => ({ from, ...rename, before, component: true })),
    ].filter(({ from, to }) => from !== to && !usesName(pairing.after, from));
  });
  return new Map(
    [...groupBy(renames, ({ from }) => from)].flatMap(([from, [first, ...rest]]) =>
      first && rest.every(({ to }) => to === first.to) ? [[from, first]] : [],
    ),
  );
});

function outdated(found: Occurrence, to: string, safe: boolean): Outdated {
  return { span: found.token, from: found.token.text, to, safe, edits: [renaming(found, to)] };
}

export function outdatedNames(subject: Subject, baseline: Baseline): Outdated[] {
  const renamed = renamedMembers(baseline.pairing);
  const tokens = renamed.size > 0 ? subject.doc.units.flatMap((unit) => unit.tokens) : [];
  const named = new Set(tokens.flatMap(({ text }) => renamed.get(text) ?? []));
  const members = [...named].flatMap((member) =>
    occurrences(subject.doc, member.from)
      .filter((found) => wasMentioned(baseline, member.from) && meansMember(subject, found, member))
      .map((found) => outdated(found, member.to, member.certain && isUnmistakable(found))),
  );
  return [...variablesInBody(subject, baseline), ...members];
}

function isUnmistakable({ token, before, after }: Occurrence): boolean {
  return (
    token.role === 'link' || isCompound(token.text) || after.startsWith('(') || /#$/.test(before)
  );
}

function meansMember(subject: Subject, found: Occurrence, member: RenamedMember): boolean {
  const { token, after } = found;
  const { before, component } = member;
  const isDoc = subject.owner?.doc === subject.doc.comment;
  if (token.role === 'name') return found.unit.kind === 'throws' && isType(before) && !component;
  const qualifier = qualifierOf(found);
  const holder = component ? before : before.owner;
  if (qualifier !== undefined && qualifier !== 'this' && qualifier !== holder?.name) {
    if (qualifier !== '' || !found.before.endsWith('#')) return false;
  }
  // Links to members are resolved in full elsewhere, but for those that a record only implies.
  if (token.role === 'link') return component ? qualifier !== undefined : isType(before);
  if (isData(found) || namesSomethingElse(found)) return false;
  if (component && subject.owner?.kind === 'record' && isDoc) return false;
  const called = after.startsWith('(');
  if (before.kind === 'field') {
    // A field's name in a doc comment is often that of the property, which its accessors keep.
    const property = ['get', 'set', 'is'].map((verb) => verb + capitalised(member.from));
    if (called || (isDoc && property.some((name) => usesName(subject.file, name)))) return false;
  }
  if (token.role === 'code') return isUnmistakable(found) || found.before + after === '';
  return called
    ? isCompound(token.text) || after.startsWith('()')
    : !isDoc && isCompound(token.text);
}

/** Parameters and local variables, in the comments inside their method. */
function variablesInBody({ doc, owner }: Subject, baseline: Baseline): Outdated[] {
  const { pair } = baseline;
  if (!pair || !owner || !isCallable(owner) || owner.doc === doc.comment) return [];
  if (owner.damaged || !codeChanged(pair)) return [];
  const renames = [
    ...parameterChanges(pair).renamed,
    ...[...renamedLocals(pair)].map(([from, to]) => [from, { to, certain: true }] as const),
  ];
  return renames.flatMap(([from, { to, certain }]) => {
    if (identifiersOf(owner).has(from) || !wasMentioned(baseline, from)) return [];
    return occurrences(doc, from)
      .filter((found) => found.token.role === 'code' || isCompound(from))
      .filter((found) => qualifierOf(found) === undefined && !found.after.startsWith('('))
      .filter((found) => !isData(found) && !namesSomethingElse(found))
      .map((found) => outdated(found, to, certain && pair.certain));
  });
}
