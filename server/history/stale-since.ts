/** Judges each doc comment against the code as it stood when its words were last written. */
import { pairingOf } from '../change/pairing.ts';
import { parseDoc } from '../doc/parse.ts';
import type { Finding } from '../finding.ts';
import { commentOwners } from '../java/code.ts';
import type { Comment } from '../java/lexer.ts';
import type { JavaFile } from '../java/model.ts';
import { withOverrides } from '../settings.ts';
import { findStale, type Revision } from '../stale/analyse.ts';
import type { Engine } from '../stale/engine.ts';
import { touches } from '../text/span.ts';
import { exposedComments, parsedVersions } from './exposed.ts';
import type { Past } from './origins.ts';

/** Each finding has the commit that brought it, unless the change is not committed yet. */
export async function staleSince(
  engine: Engine,
  present: Revision,
  past: Past,
): Promise<Finding[]> {
  const fileAt = parsedVersions(engine.parser, past);
  const findings: Finding[] = [];
  for (const { comment, origin } of exposedComments(present.file, past)) {
    const revision = { ...present, history: [fileAt(origin)], aged: true };
    for (const finding of await findStale(engine, revision, { place: comment })) {
      const oldest = await oldestWhere(origin, (at) =>
        stoodIn(fileAt(at), engine, revision, comment, finding),
      );
      findings.push({ ...finding, since: past.versions[oldest]?.commit });
    }
  }
  return findings;
}

/** Bisects the versions between the present, where the test holds, and the origin, where it does not. */
async function oldestWhere(
  origin: number,
  test: (at: number) => Promise<boolean>,
): Promise<number> {
  let [holds, fails] = [0, origin];
  while (fails - holds > 1) {
    const middle = (holds + fails) >>> 1;
    if (await test(middle)) holds = middle;
    else fails = middle;
  }
  return holds;
}

/** Whether an earlier version had the same finding. Of prose, the change counts, and not the score. */
async function stoodIn(
  earlier: JavaFile,
  engine: Engine,
  { file, history, settings }: Revision,
  comment: Comment,
  finding: Finding,
): Promise<boolean> {
  const owner = commentOwners(file).get(comment);
  const place = owner && pairingOf(earlier, file).byAfter.get(owner)?.before.doc;
  if (!place) return false;
  const unitOf = (within: Comment, { scope }: Finding): number =>
    parseDoc(within).units.findIndex((unit) => touches(unit, scope));
  const unbounded = withOverrides(settings, { thresholds: { 'stale/text': 0 } });
  const revision = { file: earlier, history, settings: unbounded };
  return (await findStale(engine, revision, { place, fixesFor: () => false })).some(
    (then) =>
      then.rule === finding.rule &&
      unitOf(place, then) === unitOf(comment, finding) &&
      then.cause?.message === finding.cause?.message,
  );
}
