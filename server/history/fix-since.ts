import type { Finding } from '../finding.ts';
import type { Revision } from '../stale/analyse.ts';
import type { Engine } from '../stale/engine.ts';
import { fixAll, type Choice, type Fixed } from '../stale/fix-all.ts';
import { exposedComments, parsedVersions } from './exposed.ts';
import type { Past } from './origins.ts';

/** Fixes each comment against its own baseline, and then what is wrong whatever the history. */
export async function fixSince(
  engine: Engine,
  present: Revision,
  past: Past,
  { suggestions }: Choice,
): Promise<Fixed> {
  const fileAt = parsedVersions(engine.parser, past);
  let [file, applied] = [present.file, 0];
  const remaining = new Map<string, Finding>();
  async function fix(revision: Revision, comment?: number): Promise<void> {
    const fixed = await fixAll(engine, { ...revision, file }, { suggestions, comment });
    if (fixed.applied > 0) file = engine.parser.file(fixed.text);
    applied += fixed.applied;
    for (const finding of fixed.remaining) remaining.set(finding.rule + finding.subject, finding);
  }
  // From the last comment up, so that no fix moves one that is still to come.
  for (const { comment, origin } of exposedComments(present.file, past).reverse()) {
    await fix({ ...present, history: [fileAt(origin)], aged: true }, comment.start);
  }
  await fix(present);
  return { text: file.text, applied, remaining: [...remaining.values()] };
}
