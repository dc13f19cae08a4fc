/** What the three encoders read: sub-tokens and nodes, each with its features (section 3.3.2). */
import { codeSequence, isOld, placedTokens, type EditedToken } from '../change/code-sequence.ts';
import type { Pair } from '../change/pairing.ts';
import { parameterChanges } from '../change/parameters.ts';
import { START, subTokensOf } from '../doc/edit-sequence.ts';
import type { Unit } from '../doc/model.ts';
import { identifiersOf } from '../java/code.ts';
import type { CodeToken } from '../java/lexer.ts';
import type { Declaration } from '../java/model.ts';
import type { JavaParser } from '../java/parser.ts';
import { stem } from '../text/stems.ts';
import { memo } from '../text/collections.ts';
import { partsOf } from '../text/words.ts';
import { changeGraph, NO_GRAPH, type ChangeGraph } from './change-graph.ts';

export interface Sequence {
  readonly tokens: readonly string[];
  /** Indicator features, one to a bit. */
  readonly features: readonly number[];
}

export interface Inputs {
  readonly code: Sequence;
  readonly comment: Sequence;
  readonly graph: ChangeGraph;
}

export const GAP = '<gap>';
const MAX_CODE_TOKENS = 90;
/** Unchanged code further than this from a change is left out, but for the signature and returns. */
const CONTEXT = 4;
/** A longer unit is read, and so edited, only this far. */
const MAX_COMMENT_TOKENS = 80;

const FATES = ['KEEP', 'INSERT', 'DEL', 'UPDATEFROM', 'UPDATETO'];
const REGIONS = ['result', 'name', 'parameters', 'thrown', 'return', 'body'];
const KINDS = ['summary', 'sentence', 'param', 'return', 'throws'];

export function bits(flags: readonly boolean[]): number {
  return flags.reduceRight((value, flag) => value * 2 + Number(flag), 0);
}

export function oneHot(values: readonly string[], value: string | undefined): boolean[] {
  return values.map((each) => each === value);
}

const graphOf = memo((parser: JavaParser) =>
  memo(({ before, after }: Pair): ChangeGraph => {
    const [old, current] = [parser.syntax(before), parser.syntax(after)];
    return old && current ? changeGraph(old, current) : NO_GRAPH;
  }),
);

export function inputsOf(parser: JavaParser, unit: Unit, pair: Pair): Inputs {
  const graph = graphOf(parser)(pair);
  return { code: codeInput(unit, pair), comment: commentInput(unit, pair, graph), graph };
}

function codeParts({ kind, text }: CodeToken): string[] {
  const parts = kind === 'symbol' ? [] : partsOf(text).slice(0, 8);
  return parts.length > 0 ? parts : [text.slice(0, 3)];
}

/** The stems of a declaration's sub-tokens, in all and by region. */
const stemsOf = memo((declaration: Declaration) => {
  const stems = new Set<string>();
  for (const token of placedTokens(declaration)) {
    for (const part of codeParts(token).map(stem)) stems.add(part).add(`${token.region} ${part}`);
  }
  return stems;
});

function commentInput(unit: Unit, pair: Pair, { nodes }: ChangeGraph): Sequence {
  const [old, current] = [stemsOf(pair.before), stemsOf(pair.after)];
  const stems = (values: readonly (string | undefined)[]): Set<string> =>
    new Set(values.flatMap((value) => partsOf(value ?? '').map(stem)));
  const ofNodes = (operation: string): Set<string> =>
    stems(nodes.filter((node) => node.operation === operation).map(({ value }) => value));
  const inTree = [...['insert', 'del', 'update'].map(ofNodes), stems(nodes.map((n) => n.previous))];
  const removed = stems(
    codeSequence(pair)
      .filter(isOld)
      .map(({ text }) => text),
  );
  const kind = oneHot(KINDS, unit.kind);
  const tokens = [START];
  const features = [bits(kind)];
  for (const token of unit.tokens) {
    const [was, is] = [pair.before, pair.after].map((side) => identifiersOf(side).has(token.text));
    for (const part of subTokensOf(token)) {
      const word = stem(part);
      tokens.push(part);
      features.push(
        bits([
          ...kind,
          ...oneHot(['code', 'link', 'name'], token.role),
          /^\p{Lu}/u.test(token.text),
          was === true,
          was === true && is === false,
          ...inTree.map((values) => values.has(word)),
          removed.has(word),
          old.has(word),
          current.has(word),
          ...['name', 'result', 'parameters', 'return'].flatMap((region) => [
            old.has(`${region} ${word}`),
            current.has(`${region} ${word}`),
          ]),
        ]),
      );
    }
  }
  return {
    tokens: tokens.slice(0, MAX_COMMENT_TOKENS),
    features: features.slice(0, MAX_COMMENT_TOKENS),
  };
}

/** The edit sequence of section 3.1.2. Kept code needs no keywords: each token's features say so. */
function codeInput(unit: Unit, pair: Pair): Sequence {
  const said = new Set(unit.tokens.flatMap(({ text }) => partsOf(text).map(stem)));
  const spelled = new Set(unit.tokens.map(({ text }) => text));
  const [old, current] = [stemsOf(pair.before), stemsOf(pair.after)];
  const own = [unit.name, parameterChanges(pair).renamed.get(unit.name ?? '')?.to];
  const sequence = codeSequence(pair);
  const chosen = withinBudget(sequence, said);
  const tokens: string[] = [];
  const features: number[] = [];
  const mark = (keyword: string): void => {
    tokens.push(keyword);
    features.push(0);
  };
  let open = 'KEEP';
  const enter = (fate: string): void => {
    if (fate === open) return;
    if (open !== 'KEEP' && fate !== 'UPDATETO')
      mark(open.startsWith('UPDATE') ? '</UPDATE>' : `</${open}>`);
    if (fate !== 'KEEP') mark(`<${fate}>`);
    open = fate;
  };
  sequence.forEach((token, index) => {
    if (!chosen.has(index)) return;
    if (index > 0 && !chosen.has(index - 1)) mark(GAP);
    enter(token.fate);
    codeParts(token).forEach((part, at, parts) => {
      const word = stem(part);
      tokens.push(part);
      features.push(
        bits([
          ...oneHot(FATES, token.fate),
          ...oneHot(['identifier', 'keyword', 'literal', 'symbol'], token.kind),
          ...oneHot(REGIONS, token.region),
          token.parameter !== undefined && own.includes(token.parameter),
          own.includes(token.text),
          /^\p{Lu}/u.test(token.text),
          at > 0,
          at < parts.length - 1,
          said.has(word),
          token.kind !== 'symbol' && spelled.has(token.text),
          !old.has(word),
          !current.has(word),
          !identifiersOf(pair.before).has(token.text) && token.kind === 'identifier',
          !identifiersOf(pair.after).has(token.text) && token.kind === 'identifier',
        ]),
      );
    });
  });
  enter('KEEP');
  return { tokens, features };
}

/** The indices of the tokens to read, so that no method is too long to get an answer. */
function withinBudget(sequence: readonly EditedToken[], said: ReadonlySet<string>): Set<number> {
  const changed = (index: number): boolean => (sequence[index]?.fate ?? 'KEEP') !== 'KEEP';
  const echoed = sequence.map(
    (token, index) =>
      changed(index) &&
      token.kind !== 'symbol' &&
      codeParts(token).some((part) => said.has(stem(part))),
  );
  const near = (index: number, test: (other: number) => boolean): boolean => {
    for (let other = index - CONTEXT; other <= index + CONTEXT; other++)
      if (test(other)) return true;
    return false;
  };
  const ranked = sequence.flatMap((token, index) => {
    const { region, text } = token;
    if (text === 'final' || (region === 'modifiers' && !changed(index))) return [];
    const rank = [
      region !== 'body' && region !== 'return',
      region === 'return' && changed(index),
      near(index, (other) => echoed[other] ?? false),
      region === 'return',
      changed(index),
      near(index, changed),
    ].indexOf(true);
    return rank < 0 ? [] : [{ index, rank, size: codeParts(token).length }];
  });
  const chosen = new Set<number>();
  let size = 0;
  for (const next of ranked.sort((a, b) => a.rank - b.rank)) {
    // A token that opens a run brings a gap or a keyword with it.
    const joins =
      chosen.has(next.index - 1) && sequence[next.index - 1]?.fate === sequence[next.index]?.fate;
    if ((size += next.size + (joins ? 0 : 1)) > MAX_CODE_TOKENS) break;
    chosen.add(next.index);
  }
  return chosen;
}
