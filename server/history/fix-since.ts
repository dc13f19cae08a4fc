import type { Finding } from '../finding.ts';
import type { Revision } from '../stale/analyse.ts';
import type { Engine } from '../stale/engine.ts';
import { fixAll, type Choice, type Fixed } from '../stale/fix-all.ts';
import { byStart } from '../text/span.ts';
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
  // From the last comment up, so that no fix moves one that is still to come.
  const turns = exposedComments(present.file, past)
    .sort((a, b) => byStart(b.comment, a.comment))
    .map(({ comment, origin }) => ({ comment: comment.start, history: () => [fileAt(origin)] }));
  let [file, applied] = [present.file, 0];
  const remaining = new Map<string, Finding>();
  for (const { comment, history } of [...turns, { comment: undefined, history: () => [] }]) {
    const revision = { ...present, file, history: history() };
    const fixed = await fixAll(engine, revision, { suggestions, comment });
    if (fixed.applied > 0) file = engine.parser.file(fixed.text);
    applied += fixed.applied;
    for (const finding of fixed.remaining) remaining.set(finding.rule + finding.subject, finding);
  }
  return { text: file.text, applied, remaining: [...remaining.values()] };
}
