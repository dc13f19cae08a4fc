/** Links, `@see` and `@throws` that name a type or member which another file's change took away. */
import { mayLinkTo, typesOf } from '../../change/departures.ts';
import type { Pair, Pairing } from '../../change/pairing.ts';
import type { Mention, Unit } from '../../doc/model.ts';
import type { Finding } from '../../finding.ts';
import { usesName } from '../../java/code.ts';
import { isDoc, type Comment } from '../../java/lexer.ts';
import type { Declaration, JavaFile } from '../../java/model.ts';
import { meaningsOf, qualifiedName } from '../../java/type-names.ts';
import { subjectsOf, type History, type Subject } from '../baselines.ts';
import { agreedPair, relinked, respelling, type Outdated } from '../link-edits.ts';
import { declaresType, lacksMember, membersLinked, readLink } from '../links.ts';
import { nameSpan, report } from '../report.ts';
import { renameFindings } from './reference.ts';

export interface Surroundings {
  readonly history: History;
  readonly file: JavaFile;
  /** The changes of other files, and any file with a type of the same name, paired with itself. */
  readonly others?: readonly Pairing[];
}

interface Reference {
  readonly unit: Unit;
  readonly mention: Mention;
  /** As written. */
  readonly type: string;
}

export function remoteReferences(
  { history, file, others = [] }: Surroundings,
  wanted: (comment: Comment) => boolean = () => true,
): Finding[] {
  const mayLink = mayLinkTo(others);
  const isConcerned = (comment: Comment): boolean =>
    isDoc(comment) && wanted(comment) && mayLink(comment.text);
  const scene = { earlier: history[0] ?? file, file, others };
  return subjectsOf([], file, isConcerned).flatMap((subject) => {
    const fates = referencesOf(subject).map((each) => ({
      ...each,
      fate: fateOf(each, subject, scene),
    }));
    const outdated = fates.flatMap(({ fate }) => (typeof fate === 'object' ? fate : []));
    const gone = fates.filter(({ fate }) => fate === 'gone');
    return [
      ...renameFindings(subject, outdated),
      ...gone.map(({ unit, mention }) => {
        const about = mention.text.replace(/\s+/g, ' ');
        const message = `\`${about}\` no longer exists`;
        const verdict = { about, at: mention, scope: unit, message, fixes: [] };
        return report(subject, { rule: 'stale/reference', ...verdict });
      }),
    ];
  });
}

function referencesOf({ doc }: Subject): Reference[] {
  return doc.units.flatMap((unit) => {
    const text = unit.kind === 'throws' ? unit.name : undefined;
    const thrown = text ? [{ ...nameSpan(unit), role: 'link', text } as const] : [];
    return [...thrown, ...unit.mentions].flatMap((mention) => {
      const type = /^[\p{L}\p{M}\p{N}_$.]+(?=#|$)/u.exec(mention.text)?.[0];
      return mention.role === 'link' && type ? [{ unit, mention, type }] : [];
    });
  });
}

interface Scene {
  /** The linking file before the change, with the imports that it had then. */
  readonly earlier: JavaFile;
  readonly file: JavaFile;
  readonly others: readonly Pairing[];
}

/** More than one where two source trees declare the same type, and either might be meant. */
function lookUp(name: string, { earlier, file, others }: Scene, side: 'before' | 'after') {
  for (const meaning of meaningsOf(name, side === 'before' ? earlier : file)) {
    const found = others.flatMap((pairing) =>
      (typesOf(pairing[side]).get(meaning) ?? []).map((type) => ({ type, pairing })),
    );
    if (found.length > 0) return found;
  }
  return [];
}

/** Nothing, for a reference that holds, or of which there is any doubt. */
function fateOf(
  reference: Reference,
  subject: Subject,
  scene: Scene,
): Outdated | 'gone' | undefined {
  const { unit, mention, type: name } = reference;
  const [head = ''] = name.split('.');
  if (declaresType(scene.file, head) || declaresType(scene.earlier, head)) return undefined;
  const [was, twin] = lookUp(name, scene, 'before');
  if (!was || twin || was.pairing.before.damaged || was.pairing.after.damaged) return undefined;
  const holder = was.pairing.byBefore.get(was.type);
  const meant = lookUp(name, scene, 'after');
  const holds = meant.length > 0;
  if (holds ? meant.some(({ type }) => type !== holder?.after) : isInCode(name, scene.file)) {
    return undefined;
  }
  if (!holder) return mayBeSupplied(name, was.type, scene.file) ? undefined : 'gone';

  const spelled = holds ? name : spellingOf(holder, name, scene);
  if (spelled === undefined) return undefined;
  const link = readLink(mention);
  const lost = link && membersLinked(holder.after, link).length === 0;
  const members = lost ? membersLinked(was.type, link) : [];
  const pairs = members.map((member) => was.pairing.byBefore.get(member));
  const member = agreedPair(pairs);
  if (link && member?.after.owner === holder.after) {
    const safe = holder.certain && pairs.every((pair) => pair?.certain);
    return relinked(subject, { unit, mention, link }, member, was.pairing, spelled, safe);
  }
  if (link && members.length > 0 && lacksMember(holder.after, link)) return 'gone';
  if (holds) return undefined;
  const edits = respelling(unit, mention, spelled + mention.text.slice(name.length));
  return { span: mention, from: name, to: spelled, safe: holder.certain, edits };
}

/** What the code itself names, the compiler checks: a library may have taken the type over. */
function isInCode(name: string, file: JavaFile): boolean {
  if (/^\p{Ll}/u.test(name)) return file.imports.includes(name);
  return name.split('.').every((part) => usesName(file, part));
}

/** By a supertype of the class that it left, or by a package that is imported as a whole. */
function mayBeSupplied(name: string, type: Declaration, { imports }: JavaFile): boolean {
  const onDemand = !name.includes('.') && imports.some((each) => each.endsWith('.*'));
  return onDemand || type.owner?.hasSupertypes === true;
}

/** The shortest name that means the type now, and is as qualified as the one that it replaces. */
function spellingOf({ before, after }: Pair, written: string, scene: Scene): string | undefined {
  const parts = qualifiedName(after).split('.');
  const least = written === qualifiedName(before) ? parts.length : written.split('.').length;
  return parts
    .map((_, at) => parts.slice(-Math.max(least, at + 1)).join('.'))
    .find((name) => {
      const [meant, twin] = lookUp(name, scene, 'after');
      return meant?.type === after && !twin && !declaresType(scene.file, name);
    });
}
