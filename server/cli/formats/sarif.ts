/** SARIF 2.1.0. The numbers are sections of its specification. */
import type { Location, Log, Region, ReportingDescriptor, Result } from 'sarif';
import { RULE_IDS, RULES, type Rule } from '../../finding.ts';
import { VERSION } from '../../installation.ts';
import { rangeOf } from '../../text/positions.ts';
import type { Span } from '../../text/span.ts';
import type { Outcome } from '../report.ts';
import { entriesOf, type Entry } from './entries.ts';
import { RULE_HELP } from './rule-help.ts';
import { fixLine } from './wording.ts';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', information: 'note', hint: 'note' } as const;

export function sarifLog(outcome: Outcome): Log {
  const run = {
    tool: { driver: { name: 'Candor', semanticVersion: VERSION, rules: RULE_IDS.map(descriptor) } },
    invocations: [{ executionSuccessful: outcome.complete }],
    columnKind: 'utf16CodeUnits' as const,
    newlineSequences: ['\r\n', '\n', '\r'],
    results: entriesOf(outcome).map(resultOf),
  };
  return { $schema: SCHEMA, version: '2.1.0', runs: [run] };
}

function descriptor(id: Rule): ReportingDescriptor {
  const [title, advice] = RULE_HELP[id];
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: `${title}.` },
    help: { text: advice },
    defaultConfiguration: { level: LEVELS[RULES[id]] },
  };
}

/** Braces would open a placeholder (3.11.5), and brackets a link (3.11.6). */
function message(text: string): { text: string } {
  const unlinked = text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
  return { text: unlinked.replace(/[{}]/g, '$&$&') };
}

function resultOf(entry: Entry): Result {
  const { rule, severity, path, lines, cause, fingerprint, confidence, since } = entry;
  const artifactLocation = { uri: path.split('/').map(encodeURIComponent).join('/') };
  const regionOf = (span: Span): Region => {
    const { start, end } = rangeOf(lines, span);
    return {
      startLine: start.line + 1,
      startColumn: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
    };
  };
  const locationOf = (span: Span): Location => ({
    physicalLocation: { artifactLocation, region: regionOf(span) },
  });
  return {
    ruleId: rule,
    ruleIndex: RULE_IDS.indexOf(rule),
    level: LEVELS[severity],
    message: message(entry.message),
    locations: [locationOf(entry)],
    relatedLocations: cause && [{ ...locationOf(cause), message: message(cause.message) }],
    partialFingerprints: { 'candor/v1': fingerprint },
    fixes: entry.fixes.map((fix) => {
      const replacements = fix.edits.map((edit) => ({
        deletedRegion: regionOf(edit),
        insertedContent: { text: edit.text },
      }));
      const artifactChanges = [{ artifactLocation, replacements }];
      return { description: message(fixLine(fix)), artifactChanges };
    }),
    properties: { confidence: Number(confidence.toFixed(3)), since },
  };
}
