/** Prints a survey in the format asked for, and gives the exit code. */
import picomatch from 'picomatch';
import { UserError } from '../errors.ts';
import { RULE_IDS, type Rule } from '../finding.ts';
import type { Files } from './files.ts';
import type { Survey } from './survey.ts';
import { asJson, EXIT, print } from './terminal.ts';

export interface Outcome extends Survey {
  /** Whether all of the job was done. */
  readonly complete: boolean;
  /** The command that applies its safe fixes. */
  readonly fixCommand: string;
}

const FORMATS = {
  text: async (outcome: Outcome) => (await import('./formats/text.ts')).textReport(outcome),
  json: async (outcome: Outcome) => asJson((await import('./formats/json.ts')).jsonReport(outcome)),
  sarif: async (outcome: Outcome) => asJson((await import('./formats/sarif.ts')).sarifLog(outcome)),
  github: async (outcome: Outcome) => (await import('./formats/github.ts')).annotations(outcome),
  html: async (outcome: Outcome) => (await import('./formats/html/page.ts')).htmlReport(outcome),
};

export interface ReportOptions {
  readonly format: keyof typeof FORMATS;
  readonly failOn: string;
}

/** A glob that matches no rule is a typo, and would let every finding through. */
function gatingRules(failOn: string): Set<Rule> {
  if (failOn === 'none') return new Set();
  const rules = failOn.split(/,(?![^{]{0,200}\})/).flatMap((written) => {
    const glob = written.trim();
    const matches = glob === '' ? undefined : picomatch(glob, { bash: true });
    const matched = RULE_IDS.filter((rule) => matches?.(rule));
    if (matched.length > 0) return matched;
    throw new UserError(`--fail-on: "${glob}" matches none of ${RULE_IDS.join(', ')}`);
  });
  return new Set(rules);
}

/** Checks the options before any work is done. */
export function reporter(
  { format, failOn }: ReportOptions,
  fixOptions: string,
): (survey: Survey, files: Files) => Promise<number> {
  const gating = gatingRules(failOn);
  return async (survey, { incomplete, failedRules }) => {
    const complete = !incomplete && ![...failedRules].some((rule) => gating.has(rule));
    const fixCommand = `candor fix${fixOptions}`;
    print(await FORMATS[format]({ ...survey, complete, fixCommand }));
    if (!complete) return EXIT.failed;
    const gates = survey.results.some(({ findings }) =>
      findings.some(({ rule }) => gating.has(rule)),
    );
    return gates ? EXIT.findings : EXIT.clean;
  };
}
