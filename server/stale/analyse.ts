import type { Finding } from '../finding.ts';
import type { Comment } from '../java/lexer.ts';
import type { JavaFile } from '../java/model.ts';
import type { Settings } from '../settings.ts';
import { byStart } from '../text/span.ts';
import { subjectsOf, type History, type Subject } from './baselines.ts';
import { isDocumented } from './report.ts';
import { missingTags } from './rules/missing.ts';
import { reorderedParams } from './rules/param-order.ts';
import { staleParams } from './rules/param.ts';
import { staleReferences } from './rules/reference.ts';
import { staleReturn } from './rules/return.ts';
import { staleText } from './rules/text.ts';
import { staleThrows } from './rules/throws.ts';

/** What has gone wrong since the history. With none, all that is provably wrong. */
export function findStale(history: History, file: JavaFile, settings: Settings): Finding[] {
  return subjectsOf(history, file)
    .flatMap((subject) => judge(subject, settings))
    .filter(({ rule }) => settings.rules[rule] !== 'off')
    .sort(byStart);
}

function judge(subject: Subject, settings: Settings): Finding[] {
  if (!isDocumented(subject)) return staleReferences(subject);
  const exact = [staleParams, staleReturn, staleThrows, staleReferences].flatMap((rule) =>
    rule(subject),
  );
  return [
    ...exact,
    ...reorderedParams(subject),
    ...missingTags(subject),
    ...staleText(subject, settings.thresholds['stale/text'], exact),
  ];
}

/** Without a history, only a tag or a link to a member can be wrong. Other files need no parse. */
export function mayBeProvablyWrong({ style, text }: Comment): boolean {
  const isDoc = style === 'doc' || style === 'markdown';
  return isDoc && /@(?:param|return|throws|exception)|#/.test(text);
}
