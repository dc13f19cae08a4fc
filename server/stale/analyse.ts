import type { Finding, Fix } from '../finding.ts';
import type { SourceFinder } from '../java/exceptions.ts';
import { isDoc, type Comment } from '../java/lexer.ts';
import type { JavaParser } from '../java/parser.ts';
import type { Settings } from '../settings.ts';
import { unsilenced, type Accepted } from '../silence/filter.ts';
import { memo, once } from '../text/collections.ts';
import { byStart, touches, type Span } from '../text/span.ts';
import { affectedSince, subjectsOf, type Subject } from './baselines.ts';
import type { Engine } from './engine.ts';
import { isDocumented, type Documented } from './report.ts';
import { missingTags } from './rules/missing.ts';
import { reorderedParams } from './rules/param-order.ts';
import { staleParams } from './rules/param.ts';
import { staleReferences } from './rules/reference.ts';
import { remoteReferences, type Surroundings } from './rules/reference-remote.ts';
import { staleReturn } from './rules/return.ts';
import { staleText, type Flagged } from './rules/text.ts';
import { staleThrows } from './rules/throws.ts';
import { suggestionsFor } from './text/ranking.ts';
import { isTooLongToRead, LONGEST_READ, readingsOf, type Reading } from './text/reading.ts';
import { isCleared, suspectsOf, type Suspect } from './text/suspects.ts';

/** The versions of a file to compare. With no history, all that is provably wrong is found. */
export interface Revision extends Surroundings {
  readonly settings: Settings;
  readonly accepted?: Accepted;
  readonly findSource?: SourceFinder;
  /**
   * The change is long past. Prose that its authors have let stand is mostly still true, so it is
   * reported only where the stale words can be told, and at a higher threshold.
   */
  readonly aged?: boolean;
}

/** Chosen by reading the findings in two `valid` repositories. */
const AGED_RAISE = 0.1;

/** What can be said with no model: the exact findings, and the units for the detector to judge. */
export function examine(
  parser: JavaParser,
  revision: Revision,
  place?: Span,
): { exact: Finding[]; suspects: Suspect[]; unread: Documented[] } {
  const { history, file, settings } = revision;
  const isHere = (comment: Comment): boolean => !place || touches(comment, place);
  const isAffected = affectedSince(history, file);
  const subjects = subjectsOf(history, file, (comment) => isHere(comment) && isAffected(comment));
  const judged = subjects.map(verdictOn(parser));
  const learns = settings.rules['stale/text'] !== 'off';
  return {
    exact: [...judged.flatMap(({ exact }) => exact), ...remoteReferences(revision, isHere)].filter(
      reportedIn(revision),
    ),
    suspects: learns ? judged.flatMap(({ suspects }) => suspects()) : [],
    unread:
      learns && history.length > 0 ? subjects.filter(isDocumented).filter(isTooLongToRead) : [],
  };
}

const verdictOn = memo((parser: JavaParser) =>
  memo((subject: Subject) => {
    const exact = exactFindings(parser, subject);
    const suspects = once(() => (isDocumented(subject) ? suspectsOf(parser, subject, exact) : []));
    return { exact, suspects };
  }),
);

/** Whether a finding's rule is on, and the user has not said no to it. */
export const reportedIn = memo(({ file, settings, accepted }: Revision) => {
  const isHeard = unsilenced({ ...file, accepted, parsed: () => file });
  return (finding: Finding): boolean => settings.rules[finding.rule] !== 'off' && isHeard(finding);
});

function exactFindings(parser: JavaParser, subject: Subject): Finding[] {
  if (!isDocumented(subject)) return staleReferences(subject);
  const rules = [staleParams, staleReturn, staleThrows, staleReferences, reorderedParams];
  return [...rules.flatMap((rule) => rule(subject)), ...missingTags(parser, subject)];
}

/** With a place, only the comment there. */
export async function analyse(
  engine: Engine,
  revision: Revision,
  place?: Span,
): Promise<{ exact: Finding[]; flagged: Flagged[] }> {
  const { exact, suspects, unread } = examine(engine.parser, revision, place);
  for (const { owner } of unread) {
    engine.warn(
      `The prose of \`${owner.name}\` is not judged: its comment is longer than the limit of ${LONGEST_READ} characters`,
    );
  }
  const { settings, aged } = revision;
  const threshold = settings.thresholds['stale/text'] + (aged ? AGED_RAISE : 0);
  const judged = suspects.filter(({ reason }) => !aged || reason.at);
  const flagged = [];
  for (const each of await staleText(engine, judged, threshold)) {
    if (!reportedIn(revision)(each.finding)) continue;
    if (!(await isCleared(engine.parser, revision.findSource, each))) flagged.push(each);
  }
  return { exact, flagged };
}

export interface Query {
  /** Only the comment here. */
  readonly place?: Span;
  /** Which `stale/text` findings get their fixes, which cost more than the findings do. */
  readonly fixesFor?: (finding: Finding) => boolean;
}

/** What has gone wrong since the history. */
export async function findStale(
  engine: Engine,
  revision: Revision,
  { place, fixesFor = () => true }: Query = {},
): Promise<Finding[]> {
  const { exact, flagged } = await analyse(engine, revision, place);
  const learned = flagged.map(async ({ finding, reading }) =>
    fixesFor(finding) ? { ...finding, fixes: await suggestionsFor(engine, reading) } : finding,
  );
  return [...exact, ...(await Promise.all(learned))].sort(byStart);
}

export function readingsAt(
  parser: JavaParser,
  { history, file }: Revision,
  place: Span,
): Reading[] {
  return subjectsOf(history, file, (comment) => touches(comment, place))
    .filter(isDocumented)
    .flatMap((subject) => readingsOf(parser)(subject))
    .filter(({ unit }) => touches(unit, place));
}

/** For a user who takes the unit at a place to be stale, whatever the detector says. */
export async function suggestionsAt(
  engine: Engine,
  revision: Revision,
  place: Span,
): Promise<Fix[]> {
  const [reading] = readingsAt(engine.parser, revision, place);
  return reading ? suggestionsFor(engine, reading) : [];
}

/** Without a history, only a tag or a link to a member can be wrong. Other files need no parse. */
export function mayBeProvablyWrong(comment: Comment): boolean {
  return isDoc(comment) && /@(?:param|return|throws|exception)|#/.test(comment.text);
}
