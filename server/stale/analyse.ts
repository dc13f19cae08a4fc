import type { Finding, Fix } from '../finding.ts';
import type { Comment } from '../java/lexer.ts';
import type { JavaFile } from '../java/model.ts';
import type { JavaParser } from '../java/parser.ts';
import type { Settings } from '../settings.ts';
import { byStart, touches, type Span } from '../text/span.ts';
import { subjectsOf, type History, type Subject } from './baselines.ts';
import type { Engine } from './engine.ts';
import { isDocumented } from './report.ts';
import { missingTags } from './rules/missing.ts';
import { reorderedParams } from './rules/param-order.ts';
import { staleParams } from './rules/param.ts';
import { staleReferences } from './rules/reference.ts';
import { staleReturn } from './rules/return.ts';
import { staleText, type Flagged } from './rules/text.ts';
import { staleThrows } from './rules/throws.ts';
import { suggestionsFor } from './text/ranking.ts';
import { readingsOf, type Reading } from './text/reading.ts';
import { suspectsOf, type Suspect } from './text/suspects.ts';

/** The versions of a file to compare. With no history, all that is provably wrong is found. */
export interface Revision {
  readonly history: History;
  readonly file: JavaFile;
  readonly settings: Settings;
}

/** What can be said with no model: the exact findings, and the units for the detector to judge. */
export function examine(
  parser: JavaParser,
  { history, file, settings }: Revision,
  place?: Span,
): { exact: Finding[]; suspects: Suspect[] } {
  const subjects = subjectsOf(history, file).filter(
    ({ doc }) => !place || touches(doc.comment, place),
  );
  const judged = subjects.map((subject) => {
    const exact = exactFindings(parser, subject);
    const wanted = settings.rules['stale/text'] !== 'off' && isDocumented(subject);
    return { exact, suspects: wanted ? suspectsOf(parser, subject, exact) : [] };
  });
  return {
    exact: judged
      .flatMap(({ exact }) => exact)
      .filter(({ rule }) => settings.rules[rule] !== 'off'),
    suspects: judged.flatMap(({ suspects }) => suspects),
  };
}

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
  const { exact, suspects } = examine(engine.parser, revision, place);
  const threshold = revision.settings.thresholds['stale/text'];
  return { exact, flagged: await staleText(engine, suspects, threshold) };
}

/** What has gone wrong since the history. Only a `stale/text` that is `wanted` gets its fixes. */
export async function findStale(
  engine: Engine,
  revision: Revision,
  wanted: (finding: Finding) => boolean = () => true,
): Promise<Finding[]> {
  const { exact, flagged } = await analyse(engine, revision);
  const learned = flagged.map(async ({ finding, reading }) =>
    wanted(finding) ? { ...finding, fixes: await suggestionsFor(engine, reading) } : finding,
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
    .flatMap((subject) => readingsOf(parser, subject))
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
export function mayBeProvablyWrong({ style, text }: Comment): boolean {
  const isDoc = style === 'doc' || style === 'markdown';
  return isDoc && /@(?:param|return|throws|exception)|#/.test(text);
}
