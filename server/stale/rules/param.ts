/** A `@param` or `{@code}` that names a parameter which was renamed, was removed or never was. */
import { documentedNames, parameterChanges } from '../../change/parameters.ts';
import type { Unit } from '../../doc/model.ts';
import { parseDoc } from '../../doc/parse.ts';
import { replacing } from '../../doc/token-edit.ts';
import type { Finding } from '../../finding.ts';
import { identifiersOf, usesName } from '../../java/code.ts';
import { enclosing, type Declaration } from '../../java/model.ts';
import { memo } from '../../text/collections.ts';
import { wasMentioned, type Baseline } from '../baselines.ts';
import {
  isData,
  namesSomethingElse,
  occurrences,
  qualifierOf,
  renaming,
  type Occurrence,
} from '../mentions.ts';
import {
  deletion,
  nameSpan,
  renamedMessage,
  renameTitle,
  report,
  wordFix,
  type Documented,
  type UnitEdit,
} from '../report.ts';

/** A name that the declaration had at a baseline, and has no longer. */
interface Departure {
  readonly baseline: Baseline;
  readonly to?: string;
  readonly certain: boolean;
}

export function staleParams(subject: Documented): Finding[] {
  const { doc, owner, base } = subject;
  // Lombok reads `@param` on a field.
  const tags = owner.kind === 'field' ? [] : doc.units.filter(({ kind }) => kind === 'param');
  const names = documentedNames(owner);
  const departed = departures(subject);
  const wrong = tags.filter(({ name }) => name !== undefined && !names.includes(name));
  return [
    ...[...departed].flatMap(([name, departure]) => {
      const ofName = wrong.filter((tag) => tag.name === name);
      return judgeDeparture(subject, name, departure, ofName) ?? [];
    }),
    ...wrong
      .filter(({ name = '' }) => !departed.has(name) && !hasWrongTag(base?.pair?.before, name))
      .map((tag) => unknownParameter(subject, tag)),
  ];
}

const tagNames = memo(({ doc }: Declaration) => {
  const units = doc ? parseDoc(doc).units : [];
  return new Set(units.flatMap((unit) => (unit.kind === 'param' ? unit.name : [])));
});

function hasWrongTag(declaration: Declaration | undefined, name: string): boolean {
  if (!declaration) return false;
  return tagNames(declaration).has(name) && !documentedNames(declaration).includes(name);
}

/** A member's comment may also mention the type parameters of the classes around it. */
function departures({ owner, baselines }: Documented): Map<string, Departure> {
  const departed = new Map<string, Departure>();
  const scopes = enclosing(owner);
  const visible = (scope: Declaration, of: Declaration): readonly string[] =>
    scope === owner ? documentedNames(of) : of.typeParameters.map(({ name }) => `<${name}>`);
  for (const baseline of baselines) {
    for (const scope of scopes.toReversed()) {
      const pair = baseline.pairing.byAfter.get(scope);
      if (!pair || pair.before.damaged || scope.damaged) continue;
      for (const name of visible(scope, pair.before)) {
        const inner = scopes.slice(0, scopes.indexOf(scope) + 1);
        if (inner.some((each) => visible(each, each).includes(name))) continue;
        if (!wasMentioned(baseline, bare(name))) continue;
        const rename = parameterChanges(pair).renamed.get(name);
        departed.set(name, {
          baseline,
          to: rename?.to,
          certain: pair.certain && !!rename?.certain,
        });
      }
    }
  }
  return departed;
}

function bare(name: string): string {
  return name.replace(/[<>]/g, '');
}

function judgeDeparture(
  subject: Documented,
  name: string,
  { baseline, to, certain }: Departure,
  tags: readonly Unit[],
): Finding | undefined {
  const { owner, file } = subject;
  const [tag] = tags;
  // Once the tag is mended or the sentence rewritten, a name that the code still has means that.
  const mentions = codeMentions(subject, name).filter(
    ({ unit }) =>
      (to !== undefined && (tag !== undefined || baseline.units.includes(unit))) ||
      !usesName(file, bare(name)),
  );
  const [first] = mentions;
  const scope = tag ?? first?.unit;
  if (!scope) return undefined;
  const at = tag ? nameSpan(tag) : (first?.token ?? scope);
  const verdict = { rule: 'stale/param', about: name, at, scope } as const;
  const deletions = tags.map((each) => deletion(subject, each));

  if (to === undefined || (tag && tagNames(owner).has(to))) {
    const message = `\`${name}\` is no longer a parameter`;
    return report(subject, { ...verdict, message, fixes: deletions });
  }
  const edits = [
    ...tags.map((each) => retag(each, to)),
    ...mentions.map((mention) => renaming(mention, bare(to))),
  ];
  const safe = certain && (tag !== undefined || !identifiersOf(owner).has(bare(name)));
  return report(subject, {
    ...verdict,
    message: renamedMessage(name, to, edits.length),
    fixes: [wordFix(subject, renameTitle(name, to), safe, edits), ...(safe ? [] : deletions)],
  });
}

function retag(tag: Unit, name: string): UnitEdit {
  return { unit: tag, ...replacing(tag, nameSpan(tag), ...(name.match(/[<>]|[^<>]+/g) ?? [])) };
}

function codeMentions({ doc, owner }: Documented, name: string): Occurrence[] {
  const isTypeVariable = name.startsWith('<');
  const outer = enclosing(owner).flatMap(documentedNames);
  if (isTypeVariable && outer.includes(name)) return [];
  const isOther = (text: string): boolean => /^\p{L}/u.test(text) && !outer.includes(text);
  return occurrences(doc, bare(name)).filter((found) => {
    const { token, before, after, unit, index } = found;
    if (token.role !== 'code' || isData(found) || qualifierOf(found) !== undefined) return false;
    if (isTypeVariable) return true;
    const hyphenated =
      (/\w[-/]$/.test(before) && isOther(unit.tokens[index - 2]?.text ?? '')) ||
      (/^[-/]\w/.test(after) && isOther(unit.tokens[index + 2]?.text ?? ''));
    const call = after.startsWith('(') && owner.kind !== 'record';
    const xml = /<\/?$/.test(before) && after.startsWith('>');
    const member = /^(?:field|method)$/.test(unit.tokens[index + 1]?.text ?? '');
    return !hyphenated && !call && !xml && !member && !namesSomethingElse(found);
  });
}

/** With no change to explain it, the one undocumented parameter is only a guess. */
function unknownParameter(subject: Documented, tag: Unit): Finding {
  const { owner } = subject;
  const name = tag.name ?? '';
  const undocumented = documentedNames(owner).filter((each) => !tagNames(owner).has(each));
  const ofKind = undocumented.filter((each) => each.startsWith('<') === name.startsWith('<'));
  const guess =
    undocumented.find((each) => bare(each).toLowerCase() === bare(name).toLowerCase()) ??
    (ofKind.length === 1 ? ofKind[0] : undefined);
  return report(subject, {
    rule: 'stale/param',
    about: name,
    at: nameSpan(tag),
    scope: tag,
    message: `\`${owner.name}\` has no parameter \`${name}\``,
    fixes: [
      guess === undefined
        ? undefined
        : wordFix(subject, renameTitle(name, guess), false, [retag(tag, guess)]),
      deletion(subject, tag),
    ],
  });
}
