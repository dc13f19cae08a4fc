/** The units that go to the detector. */
import type { Finding } from '../../finding.ts';
import { isKnownUnchecked, type SourceFinder } from '../../java/exceptions.ts';
import type { JavaParser } from '../../java/parser.ts';
import type { Features } from '../../models.ts';
import { SpanSet } from '../../text/span.ts';
import type { Documented } from '../report.ts';
import { featuresOf } from './features.ts';
import { readingsOf, type Reading } from './reading.ts';
import { isInClause, reasonsOf, type Reason } from './reasons.ts';

export interface Suspect {
  readonly reading: Reading;
  readonly reason: Reason;
  readonly features: Features;
}

/** A unit that an exact finding already asks its author to think about gets no second finding. */
export function suspectsOf(
  parser: JavaParser,
  subject: Documented,
  exact: readonly Finding[],
): Suspect[] {
  const open = exact.filter(({ rule, fixes }) => rule.startsWith('stale/') && !fixes[0]?.safe);
  const taken = new SpanSet(
    open.flatMap((finding) => [finding, ...(finding.fixes[0]?.edits ?? [])]),
  );
  return readingsOf(parser)(subject).flatMap((reading) => {
    const inside = { start: reading.unit.start + 1, end: reading.unit.end - 1 };
    if (taken.touches(inside)) return [];
    const [reason] = reasonsOf(reading);
    return reason ? [{ reading, reason, features: featuresOf(reading) }] : [];
  });
}

/**
 * A `@throws` for the project's own unchecked exception is as true without a `throws` clause. Only
 * another file can tell, so this is asked last.
 */
export async function isCleared(
  parser: JavaParser,
  find: SourceFinder | undefined,
  { reading, reason }: Suspect,
): Promise<boolean> {
  const { unit, pair } = reading;
  if (!find || unit.kind !== 'throws' || !isInClause(reading, reason)) return false;
  if (reasonsOf(reading).some(({ refutes }) => refutes)) return false;
  return isKnownUnchecked(parser, find, unit.name ?? '', [pair.after.file, pair.before.file]);
}
