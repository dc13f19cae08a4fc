/** A sentence or tag that the detector takes for stale. */
import { isOld, type EditedToken } from '../../change/code-sequence.ts';
import type { Finding } from '../../finding.ts';
import { spanOf, type Span } from '../../text/span.ts';
import { orNothing, type Engine } from '../engine.ts';
import { report } from '../report.ts';
import type { Reading } from '../text/reading.ts';
import { messageOf, reasonsOf, type Reason } from '../text/reasons.ts';
import type { Suspect } from '../text/suspects.ts';

export interface Flagged extends Suspect {
  /** Without fixes, which cost more than the finding and are seldom all wanted. */
  readonly finding: Finding;
}

/**
 * About the share of refuted text that its authors mended, on validation. The detector learns that
 * they forget some kinds more often, and would hide just what a user most needs to be told.
 */
const REFUTED = 0.45;

export async function staleText(
  engine: Engine,
  suspects: readonly Suspect[],
  threshold: number,
): Promise<Flagged[]> {
  if (suspects.length === 0) return [];
  const rows = suspects.map(({ features }) => features);
  const probabilities = await orNothing(engine, engine.models.staleProbabilities(rows));
  return suspects.flatMap((suspect, index) => {
    const { reading, reason } = suspect;
    const probability = probabilities[index];
    if (probability === undefined) return [];
    const isRefuted = reasonsOf(reading).some(({ refutes }) => refutes);
    const confidence = Math.max(probability, isRefuted ? REFUTED : 0);
    if (confidence < threshold) return [];
    const { subject, unit, words } = reading;
    const finding = report(subject, {
      rule: 'stale/text',
      about: `unit ${subject.doc.units.indexOf(unit)}`,
      at: reason.at ?? { start: (words[0] ?? unit).start, end: unit.end },
      scope: unit,
      message: messageOf(reading, reason),
      confidence,
      cause: { ...placeOf(reading, reason), message: reason.change },
      fixes: [],
    });
    return { ...suspect, finding };
  });
}

/** The new code, or else the code that now follows where the old stood. */
function placeOf({ code, pair }: Reading, { cause }: Reason): Span {
  const changed = code.filter((token) => token.fate !== 'KEEP' && cause(token));
  const from = changed[0] ? code.indexOf(changed[0]) : code.length;
  const isPresent = (token: EditedToken): boolean => !isOld(token);
  return spanOf(changed.find(isPresent) ?? code.slice(from).find(isPresent) ?? pair.after.nameSpan);
}
