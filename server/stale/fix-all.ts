import type { Finding } from '../finding.ts';
import { applyEdits, type TextEdit } from '../text/edit.ts';
import { SpanSet } from '../text/span.ts';
import { findStale, type Revision } from './analyse.ts';
import type { Engine } from './engine.ts';

export interface Fixed {
  readonly text: string;
  readonly applied: number;
  readonly remaining: readonly Finding[];
}

export interface Choice {
  /** Also apply the best suggestion of each finding that has no safe fix. */
  readonly suggestions?: boolean;
  /** Fix only the comment that starts here. */
  readonly comment?: number;
}

/** Two fixes in one comment may overlap. The second waits for a pass over the first's result. */
const MAX_PASSES = 32;

export async function fixAll(
  engine: Engine,
  revision: Revision,
  { suggestions = false, comment }: Choice = {},
): Promise<Fixed> {
  const place = comment === undefined ? undefined : { start: comment + 1, end: comment + 1 };
  const query = { place, fixesFor: () => suggestions };
  let [file, applied] = [revision.file, 0];
  const suggested = new Set<string>();
  for (let pass = 0; ; pass++) {
    const remaining = await findStale(engine, { ...revision, file }, query);
    const [edits, taken] = [[] as (readonly TextEdit[])[], new SpanSet()];
    const done = [];
    for (const finding of remaining) {
      const [fix] = finding.fixes;
      const key = `${finding.rule} ${finding.subject}`;
      // A suggestion that leaves its finding standing is not applied again.
      if (!fix || (!fix.safe && (!suggestions || suggested.has(key)))) continue;
      if (fix.edits.some((edit) => taken.touches(edit))) continue;
      for (const edit of fix.edits) taken.add(edit);
      edits.push(fix.edits);
      done.push(key);
    }
    if (done.length === 0 || pass === MAX_PASSES) return { text: file.text, applied, remaining };
    for (const key of done) suggested.add(key);
    applied += done.length;
    file = engine.parser.file(applyEdits(file.text, edits.flat()));
  }
}
