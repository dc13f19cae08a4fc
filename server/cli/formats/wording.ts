/** What the formats for people say alike. */
import { isDebt, type Finding, type Fix } from '../../finding.ts';
import type { Outcome } from '../report.ts';
import { counted } from '../terminal.ts';

export function summaryOf({ results, fileCount, fixCommand }: Outcome): string {
  const findings = results.flatMap((result) => result.findings);
  const safe = findings.filter(({ fixes }) => fixes[0]?.safe).length;
  const found = findings.length === 0 ? 'No findings' : counted(findings.length, 'finding');
  const advice =
    safe > 0 ? ` \`${fixCommand}\` applies ${counted(safe, 'safe fix', 'safe fixes')}.` : '';
  return `${found}; ${counted(fileCount, 'file')} checked.${advice}`;
}

export function fixLine({ safe, title }: Fix): string {
  return `${safe ? 'Safe fix' : 'Suggestion'}: ${title}`;
}

export function sinceLine({ rule, since }: Finding): string | undefined {
  if (!since) return undefined;
  const when = isDebt(rule) ? `Written ${age(since.date)}, on` : 'Stale since';
  return `${when} ${since.date}, in ${since.id.slice(0, 10)}: ${since.subject}`;
}

function age(date: string): string {
  const days = Math.floor((Date.now() - Date.parse(date)) / 86_400_000);
  if (days < 1) return 'today';
  if (days < 61) return `${counted(days, 'day')} ago`;
  const months = Math.floor(days / 30.4375);
  return `${months < 24 ? counted(months, 'month') : counted(Math.floor(months / 12), 'year')} ago`;
}
