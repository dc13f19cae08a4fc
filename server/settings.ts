/** What a user can set, in `.candor.json` or under `candor` in an editor. */
import * as v from 'valibot';
import { UserError } from './errors.ts';
import { RULE_IDS, RULES, SEVERITIES, type Rule, type Severity } from './finding.ts';

const probability = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

const SCHEMA = v.strictObject({
  rules: v.optional(v.record(v.picklist(RULE_IDS), v.picklist([...SEVERITIES, 'off']))),
  thresholds: v.optional(
    v.strictObject({ 'stale/text': probability, 'debt/unmarked': probability }),
  ),
  exclude: v.optional(v.array(v.pipe(v.string(), v.nonEmpty()))),
  encoding: v.optional(v.string()),
});

export type Overrides = v.InferOutput<typeof SCHEMA>;

export interface Settings {
  readonly rules: Readonly<Record<Rule, Severity | 'off'>>;
  readonly thresholds: Readonly<Record<'stale/text' | 'debt/unmarked', number>>;
  readonly exclude: readonly string[];
  readonly encoding: string;
}

/** The thresholds were chosen on validation data; `docs/quality.md` has the method. */
export const DEFAULTS: Settings = {
  rules: RULES,
  thresholds: { 'stale/text': 0.4, 'debt/unmarked': 0.6 },
  exclude: [],
  encoding: 'utf-8',
};

/** `origin` says where the value came from, for the error. */
export function checkOverrides(value: unknown, origin: string): Overrides {
  if (Array.isArray(value)) throw new UserError(`${origin}: the settings must be an object`);
  const result = v.safeParse(SCHEMA, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const key = v.getDotPath(issue);
  const problem = issue.expected === 'never' ? 'there is no such setting' : issue.message;
  throw new UserError(`${origin}: ${key === null ? '' : `"${key}": `}${problem}`);
}

export function withOverrides(settings: Settings, overrides: Overrides): Settings {
  return {
    ...settings,
    ...overrides,
    rules: { ...settings.rules, ...overrides.rules },
    thresholds: { ...settings.thresholds, ...overrides.thresholds },
  };
}

/** For a rule that has a finding, and so is not off. */
export function severityOf(rule: Rule, settings: Settings = DEFAULTS): Severity {
  const severity = settings.rules[rule];
  return severity === 'off' ? RULES[rule] : severity;
}
