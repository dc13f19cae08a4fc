/**
 * A unit's baseline is the code as it stood when the unit's words were last written: the oldest
 * snapshot in which its declaration had a unit with those words.
 */
import { forgetPairingsTo, pairingOf, type Pair, type Pairing } from '../change/pairing.ts';
import type { Doc, Unit } from '../doc/model.ts';
import { parseDoc } from '../doc/parse.ts';
import { commentOwners, commentsOf } from '../java/code.ts';
import type { Comment } from '../java/lexer.ts';
import type { Declaration, JavaFile } from '../java/model.ts';
import { memo } from '../text/collections.ts';
import { affectedBy, textsOf, touchedBy } from './affected.ts';

/** Oldest first: the committed or opened text, then the saves that wrote a unit. May be empty. */
export type History = readonly JavaFile[];

export interface Baseline {
  readonly pairing: Pairing;
  /** The comment's declaration, then and now. A comment outside all types has none. */
  readonly pair?: Pair;
  /** The declaration's comments as they were. */
  readonly comments: readonly Comment[];
  /** The units whose prose was written here. Replacing a name does not write it again. */
  readonly units: readonly Unit[];
}

/** A comment to be judged. */
export interface Subject {
  readonly doc: Doc;
  readonly file: JavaFile;
  readonly owner?: Declaration;
  /** Oldest first. */
  readonly baselines: readonly Baseline[];
  /** The baseline in the first snapshot. What was wrong there is not this change's doing. */
  readonly base?: Baseline;
}

const exactWords = memo(
  (unit: Unit) => `${unit.tag ?? ''}@${unit.tokens.map(({ text }) => text).join(' ')}`,
);

const proseWords = memo((unit: Unit) => {
  const words = unit.tokens.map(({ text, role }) => (role === 'prose' ? text : '\0'));
  return `${unit.tag ?? ''}@${words.join(' ').replace(/\0(?: \0)+/g, '\0')}`;
});

/** The words of the units in some comments. One list of comments serves a whole declaration. */
const written = memo((comments: readonly Comment[]) => {
  const units = comments.flatMap((comment) => parseDoc(comment).units);
  return { exact: new Set(units.map(exactWords)), prose: new Set(units.map(proseWords)) };
});

export function affectedSince([first]: History, file: JavaFile): (comment: Comment) => boolean {
  return first ? affectedBy(pairingOf(first, file)) : () => true;
}

/** By default, only the comments that something since the first snapshot could have made stale. */
export function subjectsOf(
  history: History,
  file: JavaFile,
  wanted = affectedSince(history, file),
): Subject[] {
  return file.comments.filter(wanted).map(known(history)(file));
}

/** A request for fixes asks again about the comments that a save has just judged. */
const known = memo((history: History) =>
  memo((file: JavaFile) => memo((comment: Comment) => subjectOf(history, file, comment))),
);

function subjectOf(history: History, file: JavaFile, comment: Comment): Subject {
  const doc = parseDoc(comment);
  const owner = commentOwners(file).get(comment);
  const baselines: Baseline[] = [];
  let [inexact, unplaced] = [doc.units, doc.units];
  for (const snapshot of history) {
    const pairing = pairingOf(snapshot, file);
    const pair = owner && pairing.byAfter.get(owner);
    if (owner && (!pair || pair.before.damaged)) continue;
    const comments = commentsOf(snapshot, pair?.before);
    if (textsOf(comments).has(comment.text)) {
      baselines.push({ pairing, pair, comments, units: unplaced });
      break;
    }
    const { exact, prose } = written(comments);
    const units = unplaced.filter((unit) => prose.has(proseWords(unit)));
    const rest = inexact.filter((unit) => !exact.has(exactWords(unit)));
    if (snapshot === history[0] || units.length > 0 || rest.length < inexact.length) {
      baselines.push({ pairing, pair, comments, units });
    }
    [inexact, unplaced] = [rest, unplaced.filter((unit) => !prose.has(proseWords(unit)))];
    if (inexact.length === 0) break;
  }
  const base = baselines.find(({ pairing }) => pairing.before === history[0]);
  return { doc, file, owner, baselines, base };
}

/** A file that stays broken through many saves keeps this many of them. */
const MAX_UNPRUNED = 32;

/** The history after a save, without the snapshots that are no unit's baseline any more. */
export function afterSave(history: History, saved: JavaFile): History {
  for (const snapshot of history) if (snapshot !== saved) forgetPairingsTo(snapshot);
  const extended = [...(standsIn(history, saved) ? history.slice(0, -1) : history), saved];
  const needed = new Set(
    subjectsOf(extended, saved).flatMap(({ baselines }) => baselines.map((b) => b.pairing.before)),
  );
  // A declaration that does not parse now will want its baseline again when it does.
  const keepAll = saved.damaged && history.length < MAX_UNPRUNED;
  return extended.filter(
    (snapshot, index) => index === 0 || needed.has(snapshot) || (keepAll && snapshot !== saved),
  );
}

/** Whether a save is as good a baseline as the last snapshot, for all the units that have that one. */
function standsIn(history: History, saved: JavaFile): boolean {
  const last = history.at(-1);
  if (!last || history.length === 1 || saved.damaged) return false;
  return subjectsOf(history, saved).every(({ doc, baselines }) =>
    baselines.every(({ pairing }) => pairing.before !== last || !touchedBy(pairing)(doc.comment)),
  );
}

/** Whether the declaration's comments had this word at the baseline. */
export function wasMentioned({ comments }: Baseline, word: string): boolean {
  return comments.some(({ text }) => text.includes(word));
}
