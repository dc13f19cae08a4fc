import type { TextEdit } from './text/edit.ts';
import type { Span } from './text/span.ts';

export const SEVERITIES = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Every rule, with its default severity. */
export const RULES = {
  'stale/param': 'warning',
  'stale/return': 'warning',
  'stale/throws': 'warning',
  'stale/reference': 'warning',
  'stale/text': 'information',
  'missing/param': 'information',
  'missing/return': 'information',
  'missing/throws': 'information',
  'debt/marked': 'hint',
  'debt/unmarked': 'hint',
} as const satisfies Record<string, Severity>;

export type Rule = keyof typeof RULES;
export const RULE_IDS = Object.keys(RULES) as Rule[];

export function isDebt(rule: Rule): boolean {
  return rule.startsWith('debt/');
}

export interface Commit {
  readonly id: string;
  /** The day on which it was written, as `2024-02-29`. */
  readonly date: string;
  readonly subject: string;
}

export interface Fix {
  readonly title: string;
  /** It follows from the change and loses no words. All else is a suggestion. */
  readonly safe: boolean;
  readonly edits: readonly TextEdit[];
}

/** In the order of the debt model's outputs. */
export const DEBT_KINDS = ['design', 'defect', 'requirement'] as const;
export type DebtKind = (typeof DEBT_KINDS)[number];

/** Its own span is what an editor underlines. */
export interface Finding extends Span {
  readonly rule: Rule;
  readonly message: string;
  readonly confidence: number;
  /** What the finding is about, in words that outlast edits elsewhere in the file. */
  readonly subject: string;
  /** An edit here answers the finding, until the next save judges it again. */
  readonly scope: Span;
  /** Where its fixes are offered: the comment and the signature. */
  readonly sites: readonly Span[];
  /** The changed code that a learned finding rests on. */
  readonly cause?: Span & { readonly message: string };
  /** The declaration at its baseline and now, where they differ. */
  readonly change?: { readonly before: string; readonly after: string };
  /** For debt, where the model is sure of it. */
  readonly kind?: DebtKind;
  /** The commit that brought it, where history was read. */
  readonly since?: Commit;
  /** Best first. */
  readonly fixes: readonly Fix[];
}

/** Where the finding's comment starts. */
export function commentOf({ sites }: Finding): number {
  return sites[0]?.start ?? 0;
}

/**
 * Findings after an edit of their file. Each moves with the text, and goes if the edit is in its
 * scope. Their fixes are dropped: whoever wants them computes them again.
 */
export function afterEdit(findings: readonly Finding[], edit: TextEdit): readonly Finding[] {
  if (edit.start === edit.end && edit.text === '') return findings;
  return findings.flatMap((finding) => following(finding, edit) ?? []);
}

function following(finding: Finding, edit: TextEdit): Finding | undefined {
  const { start, end } = finding.scope;
  const appends = edit.start === end && /^[^\r\n]/.test(edit.text);
  if ((edit.start < end && edit.end > start) || appends) return undefined;
  const growth = edit.text.length - (edit.end - edit.start);
  const moved = (span: Span): Span => ({
    start: span.start >= edit.end ? span.start + growth : Math.min(span.start, edit.start),
    end: span.end > edit.start ? Math.max(span.end, edit.end) + growth : span.end,
  });
  const places = { scope: moved(finding.scope), sites: finding.sites.map(moved) };
  const cause = finding.cause && { ...finding.cause, ...moved(finding.cause) };
  return { ...finding, ...moved(finding), ...places, cause, fixes: [] };
}
