/**
 * Comment edit sequences, after sections 3.1 and 3.6 of HatCUP (Zhu et al., 2022).
 *
 * The paper anchors only insertions, and takes a deletion or update to mean its first occurrence.
 * Here every action quotes a run of the old comment that occurs exactly once: its own tokens, and
 * as many before them as that takes, back to a start token if need be.
 */
import { hunksBetween, type Hunk } from '../text/hunks.ts';
import { isIdentifier, partsOf } from '../text/words.ts';
import type { Token, Unit } from './model.ts';
import type { TokenEdit } from './token-edit.ts';

export const START = '<s>';
/** Stands between two sub-tokens of one identifier. */
export const JOIN = '<join>';

export interface Action {
  /** Unchanged tokens just before the edit. */
  readonly anchor: readonly string[];
  readonly remove: readonly string[];
  readonly insert: readonly string[];
}

export function subTokensOf({ text }: Token): string[] {
  const parts = isIdentifier(text) ? partsOf(text) : [];
  if (parts.length === 0) return [text.toLowerCase()];
  return parts.flatMap((part, index) => (index === 0 ? [part] : [JOIN, part]));
}

/** A unit as edit sequences see it: the start token, then lower-cased sub-tokens. */
export function subTokens(unit: Unit): string[] {
  return [START, ...unit.tokens.flatMap(subTokensOf)];
}

function occurrences(tokens: readonly string[], run: readonly string[]): number[] {
  return tokens.flatMap((_, at) => (run.every((token, i) => tokens[at + i] === token) ? [at] : []));
}

/** One token that two edits happen to leave between them is not worth a second action. */
function coarse(hunks: readonly Hunk[], after: readonly string[]): Hunk[] {
  const merged: Hunk[] = [];
  for (const hunk of hunks) {
    const first = (merged.at(-1)?.to === hunk.from - 1 ? merged.pop() : undefined) ?? hunk;
    merged.push({
      ...first,
      to: hunk.to,
      insert: after.slice(first.at, hunk.at + hunk.insert.length),
    });
  }
  return merged;
}

export function deriveActions(before: readonly string[], after: readonly string[]): Action[] {
  return coarse(hunksBetween(before, after), after).map(({ from, to, insert }) => {
    let start = from === to ? from - 1 : from;
    while (occurrences(before, before.slice(start, to)).length > 1) start--;
    return { anchor: before.slice(start, from), remove: before.slice(from, to), insert };
  });
}

/** Places each action in the old comment. Nothing, if one is absent, ambiguous or out of order. */
function locate(before: readonly string[], actions: readonly Action[]): Hunk[] | undefined {
  const hunks: Hunk[] = [];
  let growth = 0;
  for (const { anchor, remove, insert } of actions) {
    const [found, another] = occurrences(before, [...anchor, ...remove]);
    if (found === undefined || another !== undefined) return undefined;
    const from = found + anchor.length;
    if (from < (hunks.at(-1)?.to ?? 1)) return undefined;
    hunks.push({ from, to: from + remove.length, at: from + growth, insert });
    growth += insert.length - remove.length;
  }
  return hunks;
}

export function applyActions(
  before: readonly string[],
  actions: readonly Action[],
): string[] | undefined {
  return locate(before, actions)?.reduceRight(
    (tokens, { from, to, insert }) => tokens.toSpliced(from, to - from, ...insert),
    [...before],
  );
}

/** Turns actions on sub-tokens into edits of the unit's whole tokens. */
export function resolveActions(unit: Unit, actions: readonly Action[]): TokenEdit[] | undefined {
  const after = applyActions(subTokens(unit), actions);
  if (!after) return undefined;
  const words: string[][] = [];
  after.forEach((token, index) => {
    if (index === 0 || token === JOIN) return;
    const open = after[index - 1] === JOIN ? words.at(-1) : undefined;
    if (open) open.push(token);
    else words.push([token]);
  });
  const old = unit.tokens.map((token) => subTokensOf(token).join(' '));
  const keys = words.map((parts) => parts.join(` ${JOIN} `));
  return hunksBetween(old, keys).map(({ from, to, at, insert }) => ({
    from,
    to,
    words: words.slice(at, at + insert.length),
  }));
}

/** The flat form that a decoder emits, with the paper's keywords. */
export function writeSequence(actions: readonly Action[]): string[] {
  return actions.flatMap(({ anchor, remove, insert }) => {
    const tag = anchor.length > 0 ? ['<TAG>', ...anchor] : [];
    if (remove.length === 0) return [...tag, '<INSERT>', ...insert, '</INSERT>'];
    if (insert.length === 0) return [...tag, '<DEL>', ...remove, '</DEL>'];
    return [...tag, '<UPDATEFROM>', ...remove, '<UPDATETO>', ...insert, '</UPDATE>'];
  });
}

/** The keywords that may follow each keyword, once some tokens stand between them. */
export const FOLLOWERS: ReadonlyMap<string, readonly string[]> = new Map<string, readonly string[]>(
  [
    ['', ['<TAG>', '<DEL>', '<UPDATEFROM>']],
    ['<TAG>', ['<INSERT>', '<DEL>', '<UPDATEFROM>']],
    ['<INSERT>', ['</INSERT>']],
    ['<DEL>', ['</DEL>']],
    ['<UPDATEFROM>', ['<UPDATETO>']],
    ['<UPDATETO>', ['</UPDATE>']],
  ],
);
export const KEYWORDS: ReadonlySet<string> = new Set([...FOLLOWERS.values()].flat());

/** The inverse of `writeSequence`. Nothing, if the sequence is not well formed. */
export function readSequence(sequence: readonly string[]): Action[] | undefined {
  const actions: Action[] = [];
  let fields = new Map<string, string[]>();
  let keyword = '';
  for (const token of sequence) {
    const field = fields.get(keyword);
    if (!KEYWORDS.has(token)) {
      if (!field) return undefined;
      field.push(token);
    } else if (!FOLLOWERS.get(keyword)?.includes(token) || field?.length === 0) {
      return undefined;
    } else if (FOLLOWERS.has(token)) {
      fields.set((keyword = token), []);
    } else {
      actions.push({
        anchor: fields.get('<TAG>') ?? [],
        remove: fields.get('<DEL>') ?? fields.get('<UPDATEFROM>') ?? [],
        insert: fields.get('<INSERT>') ?? fields.get('<UPDATETO>') ?? [],
      });
      [fields, keyword] = [new Map<string, string[]>(), ''];
    }
  }
  return keyword === '' ? actions : undefined;
}
