import { createHash } from 'node:crypto';
import { severityOf } from '../settings.ts';
import { linesOf, rangeEdit, rangeOf } from '../text/positions.ts';
import type { FileFindings, Survey } from './survey.ts';
import { shownPath } from './terminal.ts';

export function jsonReport({ results }: Survey): object {
  return { version: 1, findings: results.flatMap(entriesOf) };
}

function entriesOf({ path, text, settings, findings }: FileFindings): object[] {
  const lines = linesOf(text);
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const { rule, subject, message, confidence, fixes } = finding;
    const identity = [shownPath(path), rule, subject].join('\0');
    const occurrence = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, occurrence);
    const digest = createHash('sha256').update(`${identity}\0${occurrence}`).digest('hex');
    return {
      path: shownPath(path),
      rule,
      severity: severityOf(rule, settings),
      confidence: Number(confidence.toFixed(3)),
      range: rangeOf(lines, finding),
      message,
      fingerprint: digest.slice(0, 16),
      fixes: fixes.map(({ title, safe, edits }) => ({
        title,
        safe,
        edits: edits.map((edit) => rangeEdit(lines, edit)),
      })),
    };
  });
}
