/** Findings as every format needs them: placed, graded and fingerprinted. */
import { createHash } from 'node:crypto';
import type { Finding, Severity } from '../../finding.ts';
import { severityOf } from '../../settings.ts';
import { linesOf, type Lines } from '../../text/positions.ts';
import type { Survey } from '../survey.ts';
import { shownPath } from '../terminal.ts';

export interface Entry extends Finding {
  /** From the working directory. */
  readonly path: string;
  readonly lines: Lines;
  readonly severity: Severity;
  readonly fingerprint: string;
}

export function entriesOf({ results }: Survey): Entry[] {
  return results.flatMap(({ path: absolute, text, settings, findings }) => {
    const [path, lines] = [shownPath(absolute), linesOf(text)];
    const seen = new Map<string, number>();
    return findings.map((finding) => {
      const identity = [path, finding.rule, finding.subject].join('\0');
      const occurrence = (seen.get(identity) ?? 0) + 1;
      seen.set(identity, occurrence);
      const digest = createHash('sha256').update(`${identity}\0${occurrence}`).digest('hex');
      const severity = severityOf(finding.rule, settings);
      return { ...finding, path, lines, severity, fingerprint: digest.slice(0, 16) };
    });
  });
}
