import type { Finding } from '../finding.ts';
import type { Comment } from '../java/lexer.ts';
import type { Settings } from '../settings.ts';
import { isGenerated } from '../silence/generated.ts';
import { spanOf } from '../text/span.ts';
import type { Reading, Readings } from './readings.ts';

/** The comments of a file in which debt is worth looking for. */
export function debtCandidates(
  text: string,
  comments: readonly Comment[],
  { rules }: Settings,
): readonly Comment[] {
  const wanted = rules['debt/marked'] !== 'off' || rules['debt/unmarked'] !== 'off';
  return wanted && !isGenerated(text, comments) ? comments : [];
}

/** At most one finding for each comment. */
export async function findDebt(
  comments: readonly Comment[],
  readings: Readings,
  settings: Settings,
): Promise<Finding[]> {
  const findings = comments.flatMap((comment) => {
    const reading = readings.get(comment.text);
    return reading && isReported(reading, settings) ? [findingOf(comment, reading)] : [];
  });
  return Promise.all(findings);
}

function isReported(reading: Reading, { rules, thresholds }: Settings): boolean {
  if ('marker' in reading) return rules['debt/marked'] !== 'off';
  return rules['debt/unmarked'] !== 'off' && reading.probability >= thresholds['debt/unmarked'];
}

const MAX_QUOTED = 160;

function clipped(words: string): string {
  if (words.length <= MAX_QUOTED) return words;
  return `${words.slice(0, MAX_QUOTED).replace(/\s\S*$|[\uD800-\uDBFF]$/, '')}…`;
}

async function findingOf(comment: Comment, reading: Reading): Promise<Finding> {
  const span = { start: comment.start + reading.start, end: comment.start + reading.end };
  const { kind } = reading;
  const common = { ...span, kind, subject: reading.words, scope: span, sites: [spanOf(comment)] };
  if ('marker' in reading) {
    const { marker, words } = reading;
    const opens = words.replace(/^\W+/, '').toUpperCase().startsWith(marker);
    const message =
      clipped(opens ? words : `${marker} in "${words}"`) + (kind ? ` (${kind} debt)` : '');
    return { ...common, rule: 'debt/marked', message, confidence: 1, fixes: [] };
  }
  const phrases = (await reading.phrases()).map((phrase) => `"${clipped(phrase)}"`);
  const message = `Reads as ${kind ?? 'technical'} debt${phrases.length > 0 ? ': ' : ''}${phrases.join(', ')}`;
  return { ...common, rule: 'debt/unmarked', message, confidence: reading.probability, fixes: [] };
}
