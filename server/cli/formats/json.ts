import { rangeEdit, rangeOf } from '../../text/positions.ts';
import type { Survey } from '../survey.ts';
import { entriesOf } from './entries.ts';

export function jsonReport(survey: Survey): object {
  const findings = entriesOf(survey).map((entry) => {
    const { path, rule, severity, confidence, message, fingerprint, since, lines, fixes } = entry;
    return {
      path,
      rule,
      severity,
      confidence: Number(confidence.toFixed(3)),
      range: rangeOf(lines, entry),
      message,
      fingerprint,
      since,
      fixes: fixes.map(({ title, safe, edits }) => ({
        title,
        safe,
        edits: edits.map((edit) => rangeEdit(lines, edit)),
      })),
    };
  });
  return { version: 1, findings };
}
