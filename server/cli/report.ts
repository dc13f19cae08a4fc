/** Prints a survey in the format asked for, and gives the exit code. */
import picomatch from 'picomatch';
import { UserError } from '../errors.ts';
import { RULE_IDS, type Rule } from '../finding.ts';
import type { Files } from './files.ts';
import { jsonReport } from './json-report.ts';
import type { Survey } from './survey.ts';
import { EXIT, printJson } from './terminal.ts';
import { textReport } from './text-report.ts';

export interface ReportOptions {
  readonly format: 'text' | 'json';
  readonly failOn: string;
}

/** A glob that matches no rule is a typo, and would let every finding through. */
export function gatingRules({ failOn }: ReportOptions): Set<Rule> {
  if (failOn === 'none') return new Set();
  const rules = failOn.split(/,(?![^{]*\})/).flatMap((written) => {
    const glob = written.trim();
    const matches = glob === '' ? undefined : picomatch(glob, { bash: true });
    const matched = RULE_IDS.filter((rule) => matches?.(rule));
    if (matched.length > 0) return matched;
    throw new UserError(`--fail-on: "${glob}" matches none of ${RULE_IDS.join(', ')}`);
  });
  return new Set(rules);
}

export function report(
  survey: Survey,
  files: Files,
  format: ReportOptions['format'],
  gating: ReadonlySet<Rule>,
): number {
  if (format === 'json') printJson(jsonReport(survey));
  else process.stdout.write(textReport(survey));
  if (files.incomplete || survey.incomplete.some((rule) => gating.has(rule))) return EXIT.failed;
  const gates = survey.results.some(({ findings }) =>
    findings.some(({ rule }) => gating.has(rule)),
  );
  return gates ? EXIT.findings : EXIT.clean;
}
