/** Which of a unit's candidates are offered, and in what order. */
import { prose } from '../../doc/model.ts';
import { deleteUnit } from '../../doc/tag-edits.ts';
import type { Fix } from '../../finding.ts';
import { usesName } from '../../java/code.ts';
import { simpleName } from '../../java/types.ts';
import type { Features } from '../../models.ts';
import { applyEdits } from '../../text/edit.ts';
import { isCompound } from '../../text/words.ts';
import { orNothing, type Engine } from '../engine.ts';
import { deletion } from '../report.ts';
import { candidatesOf, resultOf, type Candidate } from './candidates.ts';
import { featuresOf } from './features.ts';
import type { Reading } from './reading.ts';
import { rewriteFeatures } from './rewrite-features.ts';
import { suggestion } from './suggestion.ts';

export interface Contender {
  readonly fix: Fix;
  readonly features: Features;
}

export async function contendersOf(engine: Engine, reading: Reading): Promise<Contender[]> {
  const candidates = await candidatesOf(engine, reading);
  const context = featuresOf(reading);
  return candidates.flatMap((candidate) => {
    const fix = isGarbled(reading, candidate) ? undefined : fixOf(reading, candidate);
    if (!fix || inventsName(reading, fix) || misplacesType(reading, fix)) return [];
    return { fix, features: { ...context, ...rewriteFeatures(reading, candidate, candidates) } };
  });
}

/** Likeliest first, given that the unit is stale. */
export async function rankedFixes(
  engine: Engine,
  reading: Reading,
): Promise<{ fix: Fix; probability: number }[]> {
  const contenders = await contendersOf(engine, reading);
  if (contenders.length === 0) return [];
  const rows = contenders.map(({ features }) => features);
  const probabilities = await orNothing(engine, engine.models.rewriteProbabilities(rows));
  return contenders
    .map(({ fix }, at) => ({ fix, probability: probabilities[at] ?? 0 }))
    .sort((a, b) => b.probability - a.probability);
}

/** Below this, no fix is better than one that is so seldom what its authors wrote. */
const LEAST_PROBABILITY = 0.1;
const MAX_OFFERED = 3;

/** One request for code actions may ask twice, and an editor asks again at each move of the cursor. */
const ranked = new WeakMap<Reading, ReturnType<typeof rankedFixes>>();

export async function suggestionsFor(engine: Engine, reading: Reading): Promise<Fix[]> {
  const fixes = ranked.get(reading) ?? rankedFixes(engine, reading);
  ranked.set(reading, fixes);
  return (await fixes)
    .filter(({ probability }) => probability >= LEAST_PROBABILITY)
    .slice(0, MAX_OFFERED)
    .map(({ fix }) => fix);
}

function fixOf({ subject, unit }: Reading, { edits, result }: Candidate): Fix | undefined {
  if (result.length > 0) return suggestion(subject, unit, edits);
  if (unit.kind === 'throws') return deletion(subject, unit);
  const opening = prose(subject.doc, unit).replace(/^(.{30}\S*) .+/, '$1…');
  return { title: `Delete "${opening}"`, safe: false, edits: [deleteUnit(subject.doc, unit)] };
}

const GARBLE = [
  /(?<= )(\p{L}+(?: \p{L}+)?) \1(?= )/gu,
  / (?:an?|the) (?:an?|the|of|to|and|or|if|[.,;)])(?= )/g,
  / (?:an?|the|of|and|or|if|,) (?:\. )?$/g,
  / [,;(] [.,;)](?= )/g,
];

/** Whether it repeats words, strands an article or a bracket, or breaks off, as the unit did not. */
function isGarbled({ unit }: Reading, { result }: Candidate): boolean {
  const named = unit.tokens.filter(({ role }) => role === 'name').length;
  const all = resultOf(unit, []);
  const skipped = all.length - resultOf(unit, [{ from: 0, to: named, words: [] }]).length;
  const [old = [], current = []] = [all, result].map((words) => {
    const text = ` ${words.slice(unit.kind === 'param' ? skipped : 0).join(' ')} `;
    const unpaired = Math.abs(text.split('(').length - text.split(')').length);
    const empty = Number(result.length > 0 && text.trim() === '');
    return [unpaired, empty, ...GARBLE.map((fault) => text.match(fault)?.length ?? 0)];
  });
  return current.some((count, at) => count > (old[at] ?? 0));
}

function inventsName({ subject: { doc, file } }: Reading, { edits }: Fix): boolean {
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}_$]+/gu) ?? [];
  const known = new Set(wordsOf(doc.comment.text));
  const exists = (word: string): boolean =>
    known.has(word) || usesName(file, word) || usesName(file, word.replace(/e?s$/, ''));
  const isInCode = (offset: number): boolean =>
    doc.units.some(({ tokens }) => tokens.some((t) => t.start === offset && t.role !== 'prose'));
  return edits.some(({ start, text }) =>
    wordsOf(text).some((word) => (isCompound(word) || isInCode(start)) && !exists(word)),
  );
}

/** Whether it leaves the old type's package before a type that the file imports from another. */
function misplacesType({ subject: { doc, file } }: Reading, { edits }: Fix): boolean {
  const { text, start } = doc.comment;
  const qualified = (comment: string): string[] =>
    comment.match(/\b(?:[a-z]\w*\.)+[A-Z]\w*/g) ?? [];
  const known = [...qualified(text), ...file.imports];
  return qualified(applyEdits(text, edits, start)).some(
    (name) => !known.includes(name) && file.imports.map(simpleName).includes(simpleName(name)),
  );
}
