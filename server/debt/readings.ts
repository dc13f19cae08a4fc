/** What each comment says about debt. It depends on the comment's text alone, so it can be kept. */
import { prose } from '../doc/model.ts';
import { parseDoc } from '../doc/parse.ts';
import type { DebtKind } from '../finding.ts';
import type { Comment } from '../java/lexer.ts';
import type { Models } from '../models.ts';
import type { Settings } from '../settings.ts';
import { once } from '../text/collections.ts';
import type { Span } from '../text/span.ts';
import { phrasesOf } from '../explain/phrases.ts';
import { scoredWords } from './attributions.ts';
import { isLicence } from './boilerplate.ts';
import { findMarker, mayHaveMarker } from './markers.ts';
import { passagesOf, probabilityOf, sentenceOf, worstOf, type Passage } from './passages.ts';

/** A comment's worst sentence, with offsets from the start of the comment. */
export type Reading = Span & { readonly words: string; readonly kind?: DebtKind } & (
    | { readonly marker: string }
    | { readonly probability: number; readonly phrases: () => Promise<string[]> }
  );

/** By the comment's text. One that cannot be debt has `undefined`. */
export type Readings = ReadonlyMap<string, Reading | undefined>;

/**
 * Reads the comments that are not `known`, from any number of files, in two calls of the model.
 * Without `models`, only a marker counts.
 */
export async function readComments(
  comments: readonly Comment[],
  models: Models | undefined,
  { rules, thresholds, markers }: Settings,
  known: Readings = new Map(),
): Promise<Readings> {
  const learns = models && rules['debt/unmarked'] !== 'off';
  const readings = new Map<string, Reading | undefined>();
  const sentences = new Map<string, number>();
  const unmarked: { readonly comment: Comment; readonly rows: readonly number[] }[] = [];
  const debts: Comment[] = [];
  const rowOf = (passage: Passage): number => {
    const sentence = sentenceOf(passage);
    if (!sentences.has(sentence)) sentences.set(sentence, sentences.size);
    return sentences.get(sentence) ?? 0;
  };
  for (const comment of comments) {
    if (readings.has(comment.text)) continue;
    const isKnown = known.has(comment.text);
    const reading = isKnown ? known.get(comment.text) : markedReading(comment, markers);
    readings.set(comment.text, reading);
    if (!learns || isKnown) continue;
    if (reading) debts.push(comment);
    else if (!isLicence(comment)) unmarked.push({ comment, rows: passagesOf(comment).map(rowOf) });
  }
  if (!models) return readings;

  const probabilities =
    sentences.size > 0 ? await models.debtProbabilities([...sentences.keys()]) : [];
  for (const { comment, rows } of unmarked) {
    const own = rows.map((row) => probabilities[row] ?? 0);
    const probability = probabilityOf(comment, own);
    const isDebt = probability >= thresholds['debt/unmarked'];
    const worst = isDebt ? worstOf(passagesOf(comment), own) : undefined;
    if (!worst) continue;
    const phrases = once(async () => {
      const words = await scoredWords(worst, models, 'integratedGradients');
      return phrasesOf(parseDoc(comment), words).map(({ text }) => text);
    });
    readings.set(comment.text, { ...within(comment, worst), probability, phrases });
    debts.push(comment);
  }
  await addKinds(readings, debts, models);
  return readings;
}

/** A bare TODO has no kind, whatever is commonest. */
const LEAST_FOR_KIND = 4;

async function addKinds(
  readings: Map<string, Reading | undefined>,
  debts: readonly Comment[],
  models: Models,
): Promise<void> {
  const told = debts
    .map((debt) => ({ text: debt.text, words: passagesOf(debt).flatMap(({ words }) => words) }))
    .filter(({ words }) => words.length >= LEAST_FOR_KIND);
  if (told.length === 0) return;
  const kinds = await models.debtKinds(told.map(({ words }) => words.join(' ')));
  told.forEach(({ text }, at) => {
    const reading = readings.get(text);
    if (reading) readings.set(text, { ...reading, kind: kinds[at] });
  });
}

function within(comment: Comment, span: Span): Span & { readonly words: string } {
  const words = prose(parseDoc(comment), span);
  return { start: span.start - comment.start, end: span.end - comment.start, words };
}

function markedReading(comment: Comment, own: readonly string[]): Reading | undefined {
  const marker = mayHaveMarker(comment.text, own) ? findMarker(parseDoc(comment), own) : undefined;
  if (!marker) return undefined;
  const { unit, opensLine, name } = marker;
  const start = opensLine || unit.kind === 'sample' ? marker.start : unit.start;
  // In commented-out code, a note ends with its line.
  const rest = comment.text.slice(marker.start - comment.start, unit.end - comment.start);
  const end = unit.kind === 'sample' ? marker.start + rest.search(/[\r\n]|$/) : unit.end;
  return { ...within(comment, { start, end }), marker: name };
}
