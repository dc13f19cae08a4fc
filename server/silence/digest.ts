/**
 * What a user accepts of a finding. Users store these digests, so the same text must give the same
 * one in every release.
 */
import { createHash } from 'node:crypto';
import { commentOf, isDebt, type Finding } from '../finding.ts';
import { commentOwners } from '../java/code.ts';
import { codeTokens } from '../java/lexer.ts';
import { isType, type JavaFile } from '../java/model.ts';
import { firstFrom } from '../text/span.ts';

/** Of the rule and the words; for a stale comment, of its declaration's code too. */
export function digestOf(finding: Finding, text: string, parsed: () => JavaFile): string {
  const words = text.slice(finding.scope.start, finding.scope.end).match(/[\p{L}\p{N}]+/gu) ?? [];
  const code = isDebt(finding.rule) ? '' : codeUnder(commentOf(finding), parsed());
  const basis = [finding.rule, words.join(' '), code].join('\n');
  return createHash('sha256').update(basis).digest('hex').slice(0, 16);
}

/** A type's comment is about its header, and outlasts changes to its members. */
function codeUnder(offset: number, file: JavaFile): string {
  const comment = file.comments[firstFrom(file.comments, offset)];
  const owner = comment && commentOwners(file).get(comment);
  if (!owner) return '';
  const span = { start: owner.start, end: isType(owner) ? owner.bodyStart : owner.end };
  return codeTokens(file.text, span)
    .map(({ text }) => text)
    .join('');
}
