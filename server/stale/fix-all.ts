import type { Finding } from '../finding.ts';
import type { JavaParser } from '../java/parser.ts';
import type { Settings } from '../settings.ts';
import { applyEdits, type TextEdit } from '../text/edit.ts';
import { touches } from '../text/span.ts';
import { findStale } from './analyse.ts';
import type { History } from './baselines.ts';

export interface Fixed {
  readonly text: string;
  readonly applied: number;
  readonly remaining: readonly Finding[];
}

/** Two fixes in one comment may overlap. The second waits for a pass over the first's result. */
const MAX_PASSES = 32;

/** Applies every safe fix and, if asked, the best suggestion of each other finding. */
export function fixAll(
  parser: JavaParser,
  history: History,
  original: string,
  settings: Settings,
  withSuggestions: boolean,
): Fixed {
  let [text, applied] = [original, 0];
  const suggested = new Set<string>();
  for (let pass = 0; ; pass++) {
    const remaining = findStale(history, parser.file(text), settings);
    const edits = new Map<number, TextEdit[]>();
    const done = [];
    for (const finding of remaining) {
      const [fix] = finding.fixes;
      const key = `${finding.rule} ${finding.subject}`;
      // A suggestion that leaves its finding standing is not applied again.
      if (!fix || (!fix.safe && (!withSuggestions || suggested.has(key)))) continue;
      const comment = finding.sites[0]?.start ?? 0;
      const taken = edits.get(comment) ?? [];
      if (fix.edits.some((edit) => taken.some((other) => touches(edit, other)))) continue;
      edits.set(comment, [...taken, ...fix.edits]);
      done.push(key);
    }
    if (done.length === 0 || pass === MAX_PASSES) return { text, applied, remaining };
    for (const key of done) suggested.add(key);
    applied += done.length;
    text = applyEdits(text, [...edits.values()].flat());
  }
}
