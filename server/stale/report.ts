/** What the rules share in turning a verdict into a finding. */
import type { Unit } from '../doc/model.ts';
import { keepsCommentWhole, uncheckedEdits } from '../doc/render.ts';
import { deleteUnit } from '../doc/tag-edits.ts';
import type { TokenEdit } from '../doc/token-edit.ts';
import type { Finding, Fix, Rule } from '../finding.ts';
import { identifiersOf } from '../java/code.ts';
import { lineStart } from '../java/lexer.ts';
import { enclosing, isCallable, isType, type Declaration } from '../java/model.ts';
import { parameterTypes } from '../java/types.ts';
import { groupBy } from '../text/collections.ts';
import { byStart, spanOf, type Span } from '../text/span.ts';
import type { Subject } from './baselines.ts';

/** A doc comment on a declaration whose header parses. */
export interface Documented extends Subject {
  readonly owner: Declaration;
}

export function isDocumented(subject: Subject): subject is Documented {
  return subject.owner?.doc === subject.doc.comment && !subject.owner.damaged;
}

export interface UnitEdit extends TokenEdit {
  readonly unit: Unit;
}

export interface Verdict {
  readonly rule: Rule;
  /** Tells this finding from the declaration's others of its rule. */
  readonly about: string;
  readonly at: Span;
  readonly scope: Span;
  readonly message: string;
  readonly confidence?: number;
  readonly cause?: Finding['cause'];
  readonly fixes: readonly (Fix | undefined)[];
}

export function report({ doc, owner, baselines }: Subject, verdict: Verdict): Finding {
  const { rule, about, at, scope, message, confidence = 1, cause, fixes } = verdict;
  const path = enclosing(owner).map((each) =>
    isCallable(each) ? `${each.name}(${parameterTypes(each).join()})` : each.name,
  );
  const signature =
    owner?.doc === doc.comment ? [{ start: doc.comment.end, end: owner.bodyStart }] : [];
  return {
    rule,
    ...spanOf(at),
    message,
    confidence,
    cause,
    change: changeSince(baselines),
    subject: `${path.reverse().join('.')} ${about}`,
    scope: spanOf(scope),
    sites: [spanOf(doc.comment), ...signature],
    fixes: fixes.filter((fix) => fix !== undefined),
  };
}

function changeSince(baselines: Subject['baselines']): Finding['change'] {
  const source = (each: Declaration): string =>
    each.file.text.slice(
      lineStart(each.file.text, each.start),
      isType(each) ? each.bodyStart : each.end,
    );
  return baselines
    .flatMap(({ pair }) => (pair ? { before: source(pair.before), after: source(pair.after) } : []))
    .findLast(({ before, after }) => before !== after);
}

/** Nothing, if the edits would change nothing or break the comment. */
export function wordFix(
  { doc, owner }: Subject,
  title: string,
  safe: boolean,
  edits: readonly UnitEdit[],
): Fix | undefined {
  const needsCase = edits.some(({ words }) => words.some((word) => typeof word !== 'string'));
  const identifiers = owner && needsCase ? identifiersOf(owner) : [];
  const rendered = [...groupBy(edits, ({ unit }) => unit)].flatMap(([unit, ofUnit]) =>
    uncheckedEdits(doc, unit, ofUnit, identifiers),
  );
  const isSound = rendered.length > 0 && keepsCommentWhole(doc, rendered.toSorted(byStart));
  return isSound ? { title, safe, edits: rendered } : undefined;
}

function tagLabel({ tag, name }: Unit): string {
  return `@${tag ?? 'return'}${name === undefined ? '' : ` ${name}`}`;
}

export function deletion({ doc }: Subject, tag: Unit): Fix {
  return { title: `Delete \`${tagLabel(tag)}\``, safe: false, edits: [deleteUnit(doc, tag)] };
}

/** The span of the name in a `@param` or `@throws`, or else of the tag's keyword. */
export function nameSpan(tag: Unit): Span {
  const name = tag.tokens.filter(({ role }) => role === 'name');
  const keywordEnd = tag.start + (tag.tag === undefined ? '{@return' : `@${tag.tag}`).length;
  return { start: name[0]?.start ?? tag.start, end: name.at(-1)?.end ?? keywordEnd };
}

export function renamedMessage(from: string, to: string, mentions: number): string {
  return `\`${from}\` is now \`${to}\`${mentions > 1 ? `; ${mentions} mentions` : ''}`;
}

export function renameTitle(from: string, to: string): string {
  return `Change \`${from}\` to \`${to}\``;
}
