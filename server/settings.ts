/** What a user can set, in `.candor.json` or under `candor` in an editor. */
import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { UserError } from './errors.ts';
import { RULE_IDS, RULES, SEVERITIES, type Rule, type Severity } from './finding.ts';

const DEVICES = ['auto', 'cpu', 'webgpu', 'cuda', 'coreml', 'dml'] as const;
export type Device = (typeof DEVICES)[number];
export type Gpu = Exclude<Device, 'auto' | 'cpu'>;

function setting<Schema extends v.GenericSchema>(schema: Schema, meaning: string) {
  return v.optional(v.pipe(schema, v.description(meaning)));
}

/** An object whose error for a wrong key names the nearest right one. */
function keyed<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected, input, received }) =>
    expected === 'never'
      ? `there is no such setting. Did you mean "${closest(String(input), Object.keys(entries))}"?`
      : `this must be an object, not ${received}`,
  );
}

const probability = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const globs = v.array(v.pipe(v.string(), v.nonEmpty()));
const word = v.pipe(v.string(), v.regex(/^\w+$/, 'a marker is one word, of A to Z, digits and _'));
const severity = v.optional(v.picklist([...SEVERITIES, 'off']));

/** `candor.schema.json` is made from this. */
export const SCHEMA = keyed({
  $schema: v.optional(v.string()),
  rules: setting(keyed(v.entriesFromList(RULE_IDS, severity)), "Each rule's severity, or off."),
  thresholds: setting(
    keyed(v.entriesFromList(['stale/text', 'debt/unmarked'], v.optional(probability))),
    'The least confidence that is reported.',
  ),
  include: setting(globs, 'Globs of the only files and folders to read.'),
  exclude: setting(globs, 'Globs of files and folders to leave out.'),
  markers: setting(v.array(word), 'Words that mark debt, besides TODO, FIXME, XXX and HACK.'),
  encoding: setting(v.string(), 'The encoding of Java files on disk and in git.'),
  device: setting(v.picklist(DEVICES), 'Where the models run.'),
});

export type Overrides = v.InferOutput<typeof SCHEMA>;

export interface Settings {
  readonly rules: Readonly<Record<Rule, Severity | 'off'>>;
  readonly thresholds: Readonly<Record<'stale/text' | 'debt/unmarked', number>>;
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly markers: readonly string[];
  readonly encoding: string;
  readonly device: Device;
}

/** The thresholds were chosen on validation data; `docs/quality.md` has the method. */
export const DEFAULTS: Settings = {
  rules: RULES,
  thresholds: { 'stale/text': 0.45, 'debt/unmarked': 0.6 },
  include: [],
  exclude: [],
  markers: [],
  encoding: 'utf-8',
  device: 'auto',
};

/** `origin` says where the value came from, for the error. */
export function checkOverrides(value: unknown, origin: string): Overrides {
  if (Array.isArray(value)) throw new UserError(`${origin}: the settings must be an object`);
  const result = v.safeParse(SCHEMA, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const key = v.getDotPath(issue);
  throw new UserError(`${origin}: ${key === null ? '' : `"${key}": `}${issue.message}`);
}

export function withOverrides(settings: Settings, overrides: Overrides): Settings {
  return {
    ...settings,
    ...overrides,
    rules: { ...settings.rules, ...overrides.rules },
    thresholds: { ...settings.thresholds, ...overrides.thresholds },
  };
}

/** A settings file is shared by a team, so one machine's environment can overrule it. */
export function deviceInForce(set: Device, { CANDOR_DEVICE }: NodeJS.ProcessEnv): Device {
  return CANDOR_DEVICE
    ? (checkOverrides({ device: CANDOR_DEVICE }, 'CANDOR_DEVICE').device ?? set)
    : set;
}

/** For a rule that has a finding, and so is not off. */
export function severityOf(rule: Rule, settings: Settings = DEFAULTS): Severity {
  const severity = settings.rules[rule];
  return severity === 'off' ? RULES[rule] : severity;
}
