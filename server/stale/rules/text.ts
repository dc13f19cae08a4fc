/** Prose that still echoes an identifier or a literal which the change replaced. */
import { codeChanged } from '../../change/code-diff.ts';
import { plainText, prose, type Unit } from '../../doc/model.ts';
import { editedSpan, type TokenEdit } from '../../doc/token-edit.ts';
import type { Finding, Fix } from '../../finding.ts';
import { isCallable } from '../../java/model.ts';
import { applyEdits } from '../../text/edit.ts';
import { contains } from '../../text/span.ts';
import { report, wordFix, type Documented } from '../report.ts';
import { bestRewrite, evidenceFor } from '../rewrites.ts';

/** `exact` are the comment's findings so far. What their first fixes mend is not said twice. */
export function staleText(
  subject: Documented,
  threshold: number,
  exact: readonly Finding[],
): Finding[] {
  if (!isCallable(subject.owner)) return [];
  const mended = exact.flatMap(({ fixes }) => fixes[0]?.edits ?? []);
  return subject.baselines.flatMap(({ pair, units }) => {
    if (!pair || !codeChanged(pair)) return [];
    return units.flatMap((unit) => {
      if (unit.kind === 'sample' || unit.kind === 'tag') return [];
      const evidence = evidenceFor(unit, pair).filter(({ edit }) => {
        const span = editedSpan(unit, edit);
        return !mended.some((other) => contains(other, span));
      });
      const rewrite = bestRewrite(unit, evidence);
      if (!rewrite || rewrite.evidence.strength < threshold) return [];
      const { edit, replacement, strength } = rewrite.evidence;
      const fix = suggestion(subject, unit, rewrite.edits);
      if (!fix) return [];
      const at = editedSpan(unit, edit);
      const { from, to } = replacement;
      return report(subject, {
        rule: 'stale/text',
        about: `unit ${subject.doc.units.indexOf(unit)}`,
        at,
        scope: unit,
        message: `\`${from}\` is now \`${to}\`, but this still says "${prose(subject.doc, at)}"`,
        confidence: strength,
        fixes: [fix],
      });
    });
  });
}

/** A suggestion's title shows its new words, with a word of context on either side. */
export function suggestion(
  subject: Documented,
  unit: Unit,
  edits: readonly TokenEdit[],
): Fix | undefined {
  const fix = wordFix(
    subject,
    '',
    false,
    edits.map((edit) => ({ ...edit, unit })),
  );
  const [first, last] = [fix?.edits[0], fix?.edits.at(-1)];
  if (!fix || !first || !last) return undefined;
  const head = /(?:\S+\s+)?\S*$/.exec(
    plainText(subject.doc, Math.max(unit.start, first.start - 60), first.start),
  );
  const tail = /^\S*(?:\s+\S+)?/.exec(plainText(subject.doc, last.end, unit.end));
  const shown = {
    start: first.start - (head?.[0].length ?? 0),
    end: last.end + (tail?.[0].length ?? 0),
  };
  const inPlain = fix.edits.map((edit) => ({
    ...edit,
    text: edit.text.replace(/[\r\n][\s*/]*/g, ' '),
  }));
  const words = applyEdits(plainText(subject.doc, shown.start, shown.end), inPlain, shown.start);
  return { ...fix, title: `Change to "${words.replace(/\s+/g, ' ').trim()}"` };
}
