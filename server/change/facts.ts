/** What a change did to a method's behaviour, in terms that a doc comment might use. */
import { behaviourOf, type Behaviour } from '../java/behaviour.ts';
import type { Declaration } from '../java/model.ts';
import type { JavaParser } from '../java/parser.ts';
import { rawType, simpleName } from '../java/types.ts';
import { memo } from '../text/collections.ts';
import { partsOf } from '../text/words.ts';
import { codeSequence, placedTokens } from './code-sequence.ts';
import type { Pair } from './pairing.ts';
import { parameterChanges } from './parameters.ts';

export interface Fact {
  readonly kind:
    | 'nullGone'
    | 'nullCome'
    | 'guardGone'
    | 'guardCome'
    | 'guardChanged'
    | 'nullable'
    | 'nonNull'
    | 'default'
    | 'limit'
    | 'timeUnit'
    | 'collection';
  /** What it was and what it is: an exception, a value, a unit, or a kind of collection. */
  readonly from?: string;
  readonly to?: string;
  /** By its present name. Without one, a fact is about the result or the whole method. */
  readonly parameter?: string;
  /** When a new guard throws: "is negative". */
  readonly complaint?: string;
}

export const factsOf = memo((parser: JavaParser) =>
  memo((pair: Pair): readonly Fact[] => {
    const [old, current] = mayAlterBehaviour(pair)
      ? [pair.before, pair.after].map((side) => behaviourOf(parser, side))
      : [];
    const both = old && current ? ([old, current] as const) : undefined;
    return [
      ...(both ? [...nullResults(pair, ...both), ...guards(pair, ...both)] : []),
      ...nullness(pair, both),
      ...values(pair),
      ...timeUnits(pair),
      ...collections(pair),
    ];
  }),
);

/** The names of methods that are likely to throw what a guard did. */
const CHECKING = /^(?:check|requir|assert|validat|verif|ensure|not[A-Z]|nonNull|throw|fail)/;

/** Most changes have none of these tokens, and need no syntax tree. */
function mayAlterBehaviour(pair: Pair): boolean {
  return codeSequence(pair).some(
    ({ fate, text }) =>
      fate !== 'KEEP' &&
      (/^(?:null|throw|catch|->|[<>]=?|Optional|Assert|\w*(?:Exception|Error))$/.test(text) ||
        CHECKING.test(text)),
  );
}

function hasNew(before: ReadonlySet<string>, after: ReadonlySet<string>, like = /./): boolean {
  return [...after].some((name) => !before.has(name) && like.test(name));
}

function nullResults({ after }: Pair, old: Behaviour, current: Behaviour): Fact[] {
  if (old.returnsNull === current.returnsNull || after.type === 'void') return [];
  if (current.returnsNull) return [{ kind: 'nullCome', from: old.empty }];
  const to = after.type?.startsWith('Optional') ? 'Optional' : current.empty;
  // Another method's result may be null just as well.
  const unknown = to === undefined && hasNew(old.forwards, current.forwards);
  return unknown ? [] : [{ kind: 'nullGone', to }];
}

function guards({ after }: Pair, old: Behaviour, current: Behaviour): Fact[] {
  const types = ({ guards }: Behaviour): string[] => [...new Set(guards.map((g) => g.exception))];
  const tests = ({ guards }: Behaviour, type: string): string =>
    guards.flatMap(({ exception, test }) => (exception === type ? [test] : [])).join();
  const [was, is] = [types(old), types(current)];
  const declared = after.thrown.map(simpleName);
  const come = is.filter((type) => !was.includes(type));
  const gone = was.filter((type) => !is.includes(type) && !declared.includes(type));
  const successor = gone.length === 1 && come.length === 1 ? come[0] : undefined;
  return [
    ...gone
      .filter((type) => successor !== undefined || !mayHaveMoved(tests(old, type), old, current))
      .map((from): Fact => ({ kind: 'guardGone', from, to: successor })),
    ...(successor === undefined ? come : []).map((to): Fact => {
      const [guard, another] = current.guards.filter(({ exception }) => exception === to);
      const { parameter, complaint } = (another ? undefined : guard) ?? {};
      return { kind: 'guardCome', to, parameter, complaint };
    }),
    ...was
      .filter((type) => is.includes(type) && tests(old, type) !== tests(current, type))
      .map((from): Fact => ({ kind: 'guardChanged', from })),
  ];
}

/** Whether something new that it calls may make the test that it no longer makes itself. */
function mayHaveMoved(test: string, old: Behaviour, current: Behaviour): boolean {
  const tested = test.split(/[ ,]/);
  return (
    hasNew(old.calls, current.calls, CHECKING) ||
    hasNew(old.calls, current.forwards) ||
    [...current.handovers].some(
      (handover) => !old.handovers.has(handover) && tested.includes(handover.split(' ')[1] ?? ''),
    )
  );
}

type Nullness = 'nullable' | 'nonNull' | undefined;

function nullnessOf(declaration: Declaration, name?: string, does?: Behaviour): Nullness {
  const annotations = placedTokens(declaration)
    .filter(({ region, parameter }) => (name ? parameter === name : region === 'modifiers'))
    .map(({ text }) => text);
  if (annotations.some((text) => /^(?:Nullable|CheckForNull)$/.test(text))) return 'nullable';
  const refused = does?.guards.some((g) => g.parameter === name && g.complaint === 'is null');
  return refused || annotations.some((text) => /^No[nt]null$/i.test(text)) ? 'nonNull' : undefined;
}

/** Each parameter that is still there, by its old name and its new; and the result, by none. */
function slots(pair: Pair): { was?: string; is?: string; from: string; to: string }[] {
  const { before, after } = pair;
  const parameters = before.parameters.flatMap(({ name: was, type: from }) => {
    const is = parameterChanges(pair).renamed.get(was)?.to ?? was;
    const to = after.parameters.find(({ name }) => name === is)?.type;
    return to === undefined ? [] : [{ was, is, from, to }];
  });
  return [{ from: before.type ?? '', to: after.type ?? '' }, ...parameters];
}

function nullness(pair: Pair, both?: readonly [Behaviour, Behaviour]): Fact[] {
  const moved = both && hasNew(both[0].calls, both[1].calls, CHECKING);
  return slots(pair).flatMap(({ was, is }): Fact[] => {
    const from = nullnessOf(pair.before, was, both?.[0]);
    const to = nullnessOf(pair.after, is, both?.[1]);
    if (from === to || (to === undefined && from === 'nonNull' && moved)) return [];
    const kind = to ?? (from === 'nullable' ? 'nonNull' : 'nullable');
    return [{ kind, from, to, parameter: is }];
  });
}

/** One constant in the place of another, in a comparison or where a value is given. */
function values(pair: Pair): Fact[] {
  const sequence = codeSequence(pair);
  const isConstant = (at: number): boolean =>
    sequence[at]?.kind === 'literal' || /^[A-Z][A-Z\d_]+$/.test(sequence[at]?.text ?? '');
  return sequence.flatMap(({ fate, text: from }, at): Fact[] => {
    const [lead, next] = [sequence[at - 1], sequence[at + 1]];
    if (fate !== 'UPDATEFROM' || lead?.fate !== 'KEEP' || next?.fate !== 'UPDATETO') return [];
    if (!isConstant(at) || !isConstant(at + 1)) return [];
    const context = sequence.slice(Math.max(0, at - 4), at).map(({ text }) => text);
    const bounds = /^[<>]=?$/.test(lead.text) || context.some((text) => /^m(?:in|ax)$/.test(text));
    return [{ kind: bounds ? 'limit' : 'default', from, to: next.text }];
  });
}

const TIME_UNITS = Object.entries({
  nanoseconds: /^(?:ns|nanos?|nanoseconds?)$/,
  microseconds: /^(?:micros|microseconds?)$/,
  milliseconds: /^(?:ms|msecs?|millis?|milliseconds?)$/,
  seconds: /^(?:secs?|seconds)$/,
  minutes: /^(?:mins|minutes?)$/,
  hours: /^hours?$/,
  days: /^days?$/,
  Duration: /^duration$/,
});

export function timeUnitOf(word: string): string | undefined {
  return TIME_UNITS.find(([, spelling]) => spelling.test(word))?.[0];
}

function timeUnits(pair: Pair): Fact[] {
  const edited = codeSequence(pair).filter(({ fate }) => fate !== 'KEEP');
  const named = (tokens: readonly { text: string }[]): string[] => [
    ...new Set(tokens.flatMap(({ text }) => partsOf(text).flatMap((w) => timeUnitOf(w) ?? []))),
  ];
  if (named(edited).length < 2) return [];
  const [was, is] = [named(placedTokens(pair.before)), named(placedTokens(pair.after))];
  const from = was.find((unit) => !is.includes(unit));
  const to = is.find((unit) => !was.includes(unit));
  return from && to ? [{ kind: 'timeUnit', from, to }] : [];
}

const COLLECTION =
  /^(?:array|list|set|map|collection|vector|queue|iterator|enumeration|iterable|stream)$/;

function collections(pair: Pair): Fact[] {
  const kindOf = (type: string): string | undefined =>
    (/(?:\]|\.\.\.)$/.test(type) ? 'array' : partsOf(rawType(type)).at(-1))?.match(COLLECTION)?.[0];
  return slots(pair).flatMap((slot): Fact[] => {
    const [from, to] = [kindOf(slot.from), kindOf(slot.to)];
    return from === to ? [] : [{ kind: 'collection', from, to, parameter: slot.is }];
  });
}
