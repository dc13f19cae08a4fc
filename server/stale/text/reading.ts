/** What the detector and the ranker read of a unit and of the change since it was written. */
import { renamedLocals } from '../../change/code-diff.ts';
import { codeSequence, isOld, type EditedToken } from '../../change/code-sequence.ts';
import { factsOf, type Fact } from '../../change/facts.ts';
import type { Pair, Pairing } from '../../change/pairing.ts';
import { parameterChanges } from '../../change/parameters.ts';
import type { Token, Unit } from '../../doc/model.ts';
import { isCallable } from '../../java/model.ts';
import type { JavaParser } from '../../java/parser.ts';
import { memo } from '../../text/collections.ts';
import { isWord } from '../../text/words.ts';
import type { Documented } from '../report.ts';
import { evidenceFor, type Evidence } from '../rewrites.ts';

export interface Reading {
  readonly subject: Documented;
  readonly unit: Unit;
  readonly pair: Pair;
  /** The names that are the exact rules' to mend. Unread, so that a safe fix changes no score. */
  readonly settled: ReadonlySet<Token>;
  /** Its other words. */
  readonly words: readonly Token[];
  /** The names that a `@param` tag's parameter had and has. */
  readonly own: readonly string[];
  readonly code: readonly EditedToken[];
  readonly evidence: readonly Evidence[];
  readonly facts: readonly Fact[];
}

/** The code as if the changes that pass a test had not been made. */
export function undoing(
  code: readonly EditedToken[],
  test: (token: EditedToken) => boolean,
): EditedToken[] {
  return code.flatMap((token): EditedToken[] => {
    if (token.fate === 'KEEP' || !test(token)) return [token];
    return isOld(token) ? [{ ...token, fate: 'KEEP' }] : [];
  });
}

/** No caller can see `final`, or the name of a local variable. */
const visibleChange = memo((pair: Pair) => {
  const unseen = new Set(['final', ...[...renamedLocals(pair)].flat()]);
  return undoing(codeSequence(pair), ({ text }) => unseen.has(text));
});

const renamedMembers = memo(({ byAfter }: Pairing) => {
  const renamed = [...byAfter.values()].filter(({ before, after }) => before.name !== after.name);
  return new Set(renamed.flatMap(({ before, after }) => [before.name, after.name]));
});

/** Each rewrite is checked against the whole comment. The longest in 40 repositories has 19,000. */
export const LONGEST_READ = 50_000;

export function isTooLongToRead({ doc, owner }: Documented): boolean {
  return isCallable(owner) && doc.plain.length > LONGEST_READ;
}

/** One for each sentence and tag of a method whose code has changed since it was written. */
export const readingsOf = memo((parser: JavaParser) =>
  memo((subject: Documented) => read(parser, subject)),
);

function read(parser: JavaParser, subject: Documented): Reading[] {
  if (!isCallable(subject.owner) || isTooLongToRead(subject)) return [];
  return subject.baselines.flatMap(({ pair, pairing, units }) => {
    const code = pair && units.length > 0 ? visibleChange(pair) : [];
    if (!pair || code.every(({ fate }) => fate === 'KEEP')) return [];
    const renames = [...parameterChanges(pair).renamed].map(([from, { to }]) => [from, to]);
    const bare = renames.flat().map((name) => name.replace(/[<>]/g, ''));
    const isRenamed = (name: string): boolean =>
      renamedMembers(pairing).has(name) || bare.includes(name);
    const isMendable = ({ text, role }: Token, { kind }: Unit): boolean =>
      role === 'name' ? kind === 'param' : role !== 'prose' && isRenamed(text);
    const facts = factsOf(parser)(pair);
    return units
      .filter(({ kind }) => kind !== 'sample' && kind !== 'tag')
      .map((unit) => {
        const settled = new Set(unit.tokens.filter((token) => isMendable(token, unit)));
        const words = unit.tokens.filter((token) => isWord(token.text) && !settled.has(token));
        const name = unit.kind === 'param' ? unit.name : undefined;
        const own = name === undefined ? [] : (renames.find((r) => r.includes(name)) ?? [name]);
        const evidence = evidenceFor(unit, pair).filter(
          ({ edit, replacement }) =>
            !renamedLocals(pair).has(replacement.from) &&
            !unit.tokens.slice(edit.from, edit.to).some((token) => settled.has(token)),
        );
        return { subject, unit, pair, settled, words, own, code, evidence, facts };
      });
  });
}
