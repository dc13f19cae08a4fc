/**
 * What ties a unit to a change. This is the detector's first stage: a unit with no reason, as most
 * are, is never scored.
 */
import { isOld, type EditedToken } from '../../change/code-sequence.ts';
import { parameterChanges } from '../../change/parameters.ts';
import { prose, type Token } from '../../doc/model.ts';
import { editedSpan } from '../../doc/token-edit.ts';
import { memo } from '../../text/collections.ts';
import { contains, type Span } from '../../text/span.ts';
import { isCompound, quoted } from '../../text/words.ts';
import { nameSpan } from '../report.ts';
import { mayThrow } from '../rules/throws.ts';
import { factReasons } from './fact-reasons.ts';
import type { Reading } from './reading.ts';
import { codeWords, contentOf, vocabularyOf } from './vocabulary.ts';

export interface Reason {
  readonly kind: string;
  /** From 0 to 1. It decides which reason a message gives, and the detector reads it. */
  readonly weight: number;
  /** What happened to the code, as a clause. */
  readonly change: string;
  /** The words that it contradicts, where they can be told. */
  readonly at?: Span;
  /** It is a fact about behaviour, and those words say the opposite. */
  readonly refutes?: boolean;
  /** Picks out the tokens of the change. */
  readonly cause: (token: EditedToken) => boolean;
}

/** The best first. */
export const reasonsOf = memo((reading: Reading): Reason[] =>
  [...factReasons(reading), ...echoes(reading), ...lostWords(reading), ...signature(reading)]
    .filter((reason) => !isOverruled(reading, reason))
    .sort((a, b) => b.weight - a.weight),
);

/**
 * A `@throws` that is known to be legal stays, whatever happened to the `throws` clause alone. And
 * only a fact says that the body no longer throws: a lost word may have moved into a helper.
 */
function isOverruled(reading: Reading, reason: Reason): boolean {
  const [{ unit, pair }, { kind, at }] = [reading, reason];
  if (unit.kind !== 'throws') return false;
  return isInClause(reading, reason)
    ? mayThrow(pair.after, unit.name ?? '', [pair.after.file]) === true
    : kind === 'lost' && at !== undefined && contains(nameSpan(unit), at);
}

/** Whether all that it points to is a change of the `throws` clause. */
export function isInClause({ code }: Reading, { cause }: Reason): boolean {
  return code.every((token) => token.fate === 'KEEP' || token.region === 'thrown' || !cause(token));
}

export function messageOf({ subject }: Reading, { change, at }: Reason): string {
  return at
    ? `${change}, but this still says "${prose(subject.doc, at)}"`
    : `${change}, which this may not reflect`;
}

function echoes({ unit, evidence }: Reading): Reason[] {
  return evidence.map(({ edit, strength, replacement: { from, to } }) => ({
    kind: 'echo',
    weight: strength,
    change: `${quoted(from)} is now ${quoted(to)}`,
    at: edit.from < edit.to ? editedSpan(unit, edit) : undefined,
    cause: ({ text }) => text === from || text === to,
  }));
}

/** Words that stood in the signature and no longer do, or that have left the method altogether. */
function lostWords({ words, code, pair }: Reading): Reason[] {
  const { removed, current } = vocabularyOf(code);
  const inSignature = (set: ReadonlySet<string>, word: string): boolean =>
    ['name', 'result', 'parameters', 'thrown'].some((zone) => set.has(`${zone} ${word}`));
  const isLost = (word: string): boolean =>
    removed.has(word) &&
    (!current.has(word) || (inSignature(removed, word) && !inSignature(current, word)));
  return words.flatMap((token: Token): Reason[] => {
    const isName = token.role !== 'prose' || isCompound(token.text);
    const exact = isLost(`=${token.text}`) && contentOf(token.text).length > 0;
    const lost = contentOf(token.text).filter(isLost);
    const cause = (each: EditedToken): boolean =>
      isOld(each) &&
      (exact ? each.text === token.text : codeWords(each).some((word) => lost.includes(word)));
    const source = exact || lost.length > 0 ? code.find(cause) : undefined;
    if (!source) return [];
    const declared = source.start < pair.before.bodyStart;
    const weight = (exact && isName ? 0.3 : 0.05) + (declared ? 0.25 : 0);
    // A name that the code still has is not wrong, though a part of it has left the signature.
    const at = isName && !exact && current.has(`=${token.text}`) ? undefined : token;
    return [{ kind: 'lost', weight, change: departure(source, pair), at, cause }];
  });
}

function departure({ text, region, parameter }: EditedToken, pair: Reading['pair']): string {
  const { before, after } = pair;
  if (region === 'name') return `${quoted(before.name)} is now ${quoted(after.name)}`;
  if (region === 'result' && before.type !== after.type) return newResult(pair);
  if (region === 'thrown') return `${quoted(after.name)} no longer declares ${quoted(text)}`;
  const name = parameterChanges(pair).renamed.get(parameter ?? '')?.to ?? parameter;
  const now = after.parameters.find((each) => each.name === name);
  if (parameter === undefined) return `${quoted(after.name)} no longer uses ${quoted(text)}`;
  if (!now) return `${quoted(parameter)} is no longer a parameter`;
  const type = before.parameters.find((each) => each.name === parameter)?.type;
  return `${quoted(`${type} ${parameter}`)} is now ${quoted(`${now.type} ${now.name}`)}`;
}

function newResult({ before, after }: Reading['pair']): string {
  const [from, to] = [before.type ?? 'void', after.type ?? 'void'];
  return `${quoted(after.name)} now returns ${quoted(to)}, not ${quoted(from)}`;
}

/** The part of the method that the unit describes has changed, though they share no word. */
function signature({ unit, pair, own, code }: Reading): Reason[] {
  const { before, after } = pair;
  const reason = (
    kind: string,
    weight: number,
    change: string,
    cause: Reason['cause'],
  ): Reason[] =>
    code.some((token) => token.fate !== 'KEEP' && cause(token))
      ? [{ kind, weight, change, cause }]
      : [];
  const within = (wanted: string) => (token: EditedToken) => token.region === wanted;
  const method = quoted(after.name);

  if (unit.kind === 'param') {
    const [was, is] = [before, after].map(({ parameters }) =>
      parameters.flatMap(({ type, name }) => (own.includes(name) ? `${type} ${name}` : [])).at(0),
    );
    if (was === undefined || is === undefined || was === is) return [];
    const change = `${quoted(was)} is now ${quoted(is)}`;
    return reason('parameter', 0.24, change, ({ parameter = '' }) => own.includes(parameter));
  }
  if (unit.kind === 'throws') {
    return reason('thrown', 0.2, `The exceptions of ${method} have changed`, within('thrown'));
  }
  const retyped = before.type !== after.type;
  return [
    ...(retyped
      ? reason('result', unit.kind === 'return' ? 0.28 : 0.2, newResult(pair), within('result'))
      : []),
    ...reason('name', 0.22, `${quoted(before.name)} is now ${method}`, within('name')),
    ...reason('parameters', 0.15, `The parameters of ${method} have changed`, within('parameters')),
    ...(unit.kind === 'sentence'
      ? []
      : reason('returned', 0.02, `What ${method} returns has changed`, within('return'))),
  ];
}
