/** Where a fact about behaviour contradicts a unit, and how the unit might be put right. */
import type { EditedToken } from '../../change/code-sequence.ts';
import { timeUnitOf, type Fact } from '../../change/facts.ts';
import type { Token, Unit } from '../../doc/model.ts';
import { replacing, type TokenEdit } from '../../doc/token-edit.ts';
import { partsOf, quoted } from '../../text/words.ts';
import { stem } from '../../text/stems.ts';
import type { Reading } from './reading.ts';
import type { Reason } from './reasons.ts';

export interface FactReason extends Reason {
  readonly rewrites: readonly (readonly TokenEdit[])[];
}

type Clash = Pick<FactReason, 'change' | 'at'> & Partial<Pick<FactReason, 'weight' | 'rewrites'>>;

/** A fact says more than the echo of one of its tokens does. */
const WEIGHT = 0.8;

export function factReasons(reading: Reading): FactReason[] {
  return reading.facts.flatMap((fact) => {
    const clash = clashOf(reading, fact);
    const cause = (token: EditedToken): boolean => isCause(fact, token);
    if (!clash) return [];
    const { weight = WEIGHT } = clash;
    return { kind: fact.kind, rewrites: [], cause, ...clash, weight, refutes: weight === WEIGHT };
  });
}

export function isCause({ kind, from, to, parameter }: Fact, token: EditedToken): boolean {
  const { text, region } = token;
  switch (kind) {
    case 'nullGone':
    case 'nullCome':
      return region === 'return' || text === 'null';
    case 'nullable':
    case 'nonNull':
      return /null/i.test(text);
    case 'guardGone':
    case 'guardCome':
    case 'guardChanged':
      return text === from || text === to || /^(?:throw|catch|[<>]=?)$|^check|Null$/.test(text);
    case 'timeUnit':
      return partsOf(text).some((word) => timeUnitOf(word) !== undefined);
    case 'collection':
      return parameter === undefined ? region === 'result' : token.parameter === parameter;
    default:
      return text === from || text === to;
  }
}

function clashOf(reading: Reading, fact: Fact): Clash | undefined {
  const { unit, words, own, pair } = reading;
  const { kind, from = '', to, parameter } = fact;
  const method = quoted(pair.after.name);
  const saying = (test: (word: string) => boolean): Token | undefined =>
    words.find(({ text }) => test(text));
  const isProse = unit.kind === 'summary' || unit.kind === 'sentence';
  const onTopic = isProse || (parameter ? own.includes(parameter) : unit.kind === 'return');
  const nullWord = saying((word) => word.toLowerCase() === 'null');

  switch (kind) {
    case 'nullGone': {
      if (!onTopic || !nullWord || forbidsNull(unit, nullWord)) return undefined;
      const change = `${method} ${to ? `now returns an empty ${to}, not null` : 'no longer returns null'}`;
      const instead = to ? [inPlaceOf(unit, nullWord, ['an', 'empty', to])] : [];
      return { change, at: nullWord, rewrites: [...instead, ...withoutNull(unit, nullWord)] };
    }
    case 'nullCome': {
      const change = `${method} may now return null`;
      const at = saying((word) => word === 'empty' || word === 'never');
      if (onTopic && at) return { change, at };
      if (unit.kind !== 'return' || nullWord) return undefined;
      return { change, weight: 0.25, rewrites: [appending(unit, [',', 'or', 'null'])] };
    }
    case 'nullable':
    case 'nonNull': {
      const nullable = kind === 'nullable';
      const what = parameter ? quoted(parameter) : `The result of ${method}`;
      const change = `${what} ${nullable ? 'may now be null' : 'may no longer be null'}`;
      if (!nullWord) return undefined;
      const named = parameter !== undefined && isSaidOf(unit, nullWord, parameter);
      if (!(isProse || unit.kind === 'throws' ? named : onTopic)) return undefined;
      const forbids = unit.kind === 'throws' || forbidsNull(unit, nullWord);
      if (forbids !== nullable) return undefined;
      return { change, at: nullWord, rewrites: withoutNull(unit, nullWord) };
    }
    case 'guardGone': {
      const at = saying((word) => word === from);
      if (!at) return undefined;
      if (to === undefined) return { change: `${method} no longer throws ${quoted(from)}`, at };
      const change = `${method} now throws ${quoted(to)}`;
      const name = unit.tokens.filter(({ role }) => role === 'name');
      const start = at.role === 'name' ? (name[0]?.start ?? at.start) : at.start;
      return { change, at, rewrites: [[replacing(unit, { start, end: at.end }, to)]] };
    }
    case 'guardChanged': {
      const change = `${method} now throws ${quoted(from)} under other conditions`;
      return saying((word) => word === from) && { change, weight: 0.3 };
    }
    case 'timeUnit': {
      const at = saying((word) => timeUnitOf(word.toLowerCase()) === from);
      if (!at || to === undefined || from === 'Duration') return undefined;
      if (to === 'Duration') return { change: 'The time is now a `Duration`', at };
      return { change: `The time is now in ${to}`, at, rewrites: [[replacing(unit, at, [to])]] };
    }
    case 'collection': {
      const at = onTopic ? saying((word) => stem(word.toLowerCase()) === from) : undefined;
      const what = parameter ? quoted(parameter) : `The result of ${method}`;
      const change = `${what} is no longer ${/^[aeiou]/.test(from) ? 'an' : 'a'} ${from}`;
      return at && { change, at, weight: 0.4, rewrites: to ? [[replacing(unit, at, [to])]] : [] };
    }
    case 'default':
    case 'limit': {
      const topic = kind === 'limit' ? /^(?:limit|m(?:ax|in)(?:imum)?|least|most)$/ : /^defaults?$/;
      if (to === undefined || !saying((word) => topic.test(word.toLowerCase()))) return undefined;
      const at = saying((word) => word === from.replace(/^"|"$/g, ''));
      const change = `The ${kind} is now ${quoted(to)}`;
      return { change, at, weight: at ? WEIGHT : 0.1 };
    }
    case 'guardCome':
      return undefined;
  }
}

/** "If key or value is null" and "a null key" speak of `key`. "The item for key, or null" does not. */
function isSaidOf({ tokens }: Unit, word: Token, name: string): boolean {
  const at = tokens.indexOf(word);
  const lead = tokens.slice(Math.max(0, at - 8), at).map(({ text }) => text);
  const between = lead.includes(name) ? lead.slice(lead.lastIndexOf(name)) : [];
  return (
    between.some((text) => /^(?:is|are|be|was|=)$/.test(text)) || tokens[at + 1]?.text === name
  );
}

function forbidsNull({ tokens }: Unit, word: Token): boolean {
  const at = tokens.indexOf(word);
  const lead = tokens.slice(Math.max(0, at - 3), at);
  return lead.some(({ text }) => /^(?:not|never|non|cannot|t)$/i.test(text));
}

/** The new words go outside the old one's markup, which goes with it. */
function inPlaceOf(unit: Unit, word: Token, words: readonly string[]): TokenEdit[] {
  const from = unit.tokens.indexOf(word);
  const written = words.map((each) => (/^[a-z]/.test(each) ? [each] : each));
  if (word.role === 'prose') return [{ from, to: from + 1, words: written }];
  return [
    { from, to: from, words: written },
    { from, to: from + 1, words: [] },
  ];
}

function appending({ tokens }: Unit, words: readonly string[]): TokenEdit[] {
  const from = tokens.length - Number(tokens.at(-1)?.text === '.');
  return [{ from, to: from, words }];
}

const LEAD_IN = /^(?:or|may|can|might|could|must|should|will|not|cannot|never|be|possibly)$/i;

/** Drops the clause: ", or null if there is none", "(may be null)", "; never null". */
function withoutNull({ tokens }: Unit, word: Token): TokenEdit[][] {
  const text = (at: number): string => tokens[at]?.text ?? '';
  const at = tokens.indexOf(word);
  let [from, to] = [at, at + 1];
  while (LEAD_IN.test(text(from - 1))) from--;
  const opener = /^[,;(.]$/.test(text(from - 1)) ? text(--from) : '';
  if (opener === '' && text(from) !== 'or') return [];
  while (to < tokens.length && !/^[.;)]$/.test(text(to))) to++;
  if (opener === '(') to = Math.min(tokens.length, to + 1);
  return [[{ from, to, words: [] }]];
}
