/** What fixes make of a unit, in the words by which it is compared with its authors' text. */
import type { Finding, Fix } from '../../server/finding.ts';
import { applyEdits, type TextEdit } from '../../server/text/edit.ts';
import { contains, spanOf, touches, type Span } from '../../server/text/span.ts';
import { unitsOf } from '../hatcup/cases.ts';
import { matchWords } from '../match.ts';

/** Where two fixes overlap, the earlier counts. */
export function wordsAfter(
  text: string,
  unit: Span,
  fixes: readonly (Fix | undefined)[],
): string[] {
  const edits: TextEdit[] = [];
  for (const fix of fixes) {
    const own = fix?.edits.filter((edit) => touches(edit, unit)) ?? [];
    if (own.some((edit) => edit.text === '' && contains(edit, unit))) return [];
    const isFree = (edit: TextEdit): boolean =>
      !edits.some((other) => edit.start < other.end && other.start < edit.end);
    edits.push(...own.filter((edit) => contains(unit, edit) && isFree(edit)));
  }
  const { start, end } = spanOf(unit);
  return unitsOf(`/** ${applyEdits(text.slice(start, end), edits, start)} */`).flatMap(matchWords);
}

/** The `stale/*` findings that underline a unit, or whose first fix edits inside it. */
export function findingsOn(unit: Span, findings: readonly Finding[]): Finding[] {
  return findings.filter(
    (finding) =>
      finding.rule.startsWith('stale/') &&
      [finding, ...(isReordering(finding) ? [] : (finding.fixes[0]?.edits ?? []))].some((span) =>
        contains(unit, span),
      ),
  );
}

/** Moving a tag changes none of its words. */
function isReordering({ subject }: Finding): boolean {
  return subject.endsWith(' order');
}

export function firstFixes(findings: readonly Finding[]): (Fix | undefined)[] {
  return findings.filter((finding) => !isReordering(finding)).map(({ fixes }) => fixes[0]);
}
