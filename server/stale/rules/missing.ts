/** What the change added, where the comment documents others of its kind. No text is invented. */
import { factsOf } from '../../change/facts.ts';
import type { Pair } from '../../change/pairing.ts';
import { documentedNames, parameterChanges } from '../../change/parameters.ts';
import type { Unit } from '../../doc/model.ts';
import { insertTag } from '../../doc/tag-edits.ts';
import type { Finding, Rule } from '../../finding.ts';
import { ancestry } from '../../java/exceptions.ts';
import type { JavaParser } from '../../java/parser.ts';
import { simpleName } from '../../java/types.ts';
import { nameSpan, report, type Documented } from '../report.ts';
import { newlyThrown, throwsTags } from './throws.ts';

interface Gap {
  readonly rule: Rule;
  readonly tag: string;
  readonly message: string;
  /** The tag goes after the one, or else before the other. */
  readonly after?: Unit;
  readonly before?: Unit;
}

export function missingTags(parser: JavaParser, subject: Documented): Finding[] {
  const { doc, owner, file, baselines } = subject;
  // An override inherits whatever it leaves out.
  if (owner.overrides || doc.inherits) return [];
  const gaps = baselines.flatMap(({ pair }) =>
    pair?.before.doc
      ? [
          ...parameters(subject, pair),
          ...result(subject, pair),
          ...exceptions(subject, pair),
          ...guards(parser, subject, pair),
        ]
      : [],
  );
  return [...new Map(gaps.map((gap) => [gap.tag, gap])).values()].flatMap((gap) => {
    const { rule, tag, message, after, before } = gap;
    const neighbour = after ?? before;
    if (!neighbour) return [];
    const edit = insertTag(doc, file.text, tag, after ? 'after' : 'before', neighbour);
    const keywordEnd = Math.min(
      nameSpan(neighbour).end,
      neighbour.start + `@${neighbour.tag}`.length,
    );
    return report(subject, {
      rule,
      about: tag,
      at: { start: neighbour.start, end: keywordEnd },
      scope: doc.comment,
      message,
      fixes: [{ title: `Insert \`${tag}\``, safe: false, edits: [edit] }],
    });
  });
}

function parameters({ doc, owner }: Documented, pair: Pair): Gap[] {
  const names = documentedNames(owner);
  const tags = doc.units.filter(({ kind }) => kind === 'param');
  if (tags.length === 0) return [];
  const { added, renamed } = parameterChanges(pair);
  const place = ({ name = '' }: Unit): number => names.indexOf(renamed.get(name)?.to ?? name);
  return added.flatMap((name): Gap[] => {
    const ofKind = tags.filter((tag) => tag.name?.startsWith('<') === name.startsWith('<'));
    if (tags.some((tag) => tag.name === name)) return [];
    const after = ofKind.findLast((tag) => place(tag) >= 0 && place(tag) < names.indexOf(name));
    const message = `The new parameter \`${name}\` has no \`@param\``;
    return [{ rule: 'missing/param', tag: `@param ${name}`, message, after, before: ofKind[0] }];
  });
}

/** There is only one `@return`, so the other tags of the signature stand for its kind. */
function result({ doc, owner }: Documented, { before }: Pair): Gap[] {
  if (before.type !== 'void' || owner.type === 'void') return [];
  if (doc.units.some(({ kind }) => kind === 'return')) return [];
  return [
    {
      rule: 'missing/return',
      tag: '@return',
      message: `\`${owner.name}\` now returns \`${owner.type}\` and has no \`@return\``,
      after: doc.units.findLast(({ kind }) => kind === 'param'),
      before: throwsTags(owner)[0],
    },
  ];
}

function exceptions({ owner, file }: Documented, { before }: Pair): Gap[] {
  const tags = throwsTags(owner);
  const related = (a: string, b: string): boolean =>
    ancestry(a, [file])?.includes(simpleName(b)) ?? false;
  const stillThrown = owner.thrown.map(simpleName);
  const dropped = before.thrown.map(simpleName).filter((type) => !stillThrown.includes(type));
  const added = newlyThrown(before, owner);
  // One exception in place of another makes its tag stale, not missing.
  if (added.length === 1 && tags.some(({ name = '' }) => dropped.includes(simpleName(name)))) {
    return [];
  }
  return added
    .filter((type) => !tags.some(({ name = '' }) => related(type, name)))
    .map((type) => ({
      rule: 'missing/throws',
      tag: `@throws ${type}`,
      message: `\`${owner.name}\` now throws \`${type}\`, which has no \`@throws\``,
      after: tags.at(-1),
    }));
}

/** A new guard on one parameter says in so many words when it throws. */
function guards(parser: JavaParser, { doc, owner, file }: Documented, pair: Pair): Gap[] {
  const after = throwsTags(owner).at(-1);
  if (!after) return [];
  return factsOf(parser)(pair).flatMap(({ kind, to = '', parameter, complaint }): Gap[] => {
    if (kind !== 'guardCome' || parameter === undefined || owner.thrown.includes(to)) return [];
    const covering = (ancestry(to, [file]) ?? [to]).slice(0, 2);
    if (doc.units.some(({ tokens }) => tokens.some(({ text }) => covering.includes(text))))
      return [];
    const name = doc.comment.style === 'markdown' ? `\`${parameter}\`` : `{@code ${parameter}}`;
    const message = `\`${owner.name}\` now throws \`${to}\` if \`${parameter}\` ${complaint}, which has no \`@throws\``;
    return [
      { rule: 'missing/throws', tag: `@throws ${to} if ${name} ${complaint}`, message, after },
    ];
  });
}
