/** Most comments are far from any change, and need not even be parsed. */
import { codeChanged } from '../change/code-diff.ts';
import { address } from '../change/departures.ts';
import type { Pairing } from '../change/pairing.ts';
import { commentOwners, commentsOf } from '../java/code.ts';
import type { Comment } from '../java/lexer.ts';
import { isCallable, type Declaration } from '../java/model.ts';
import { memo } from '../text/collections.ts';

export const textsOf = memo(
  (comments: readonly Comment[]) => new Set(comments.map(({ text }) => text)),
);

function header({ file, start, bodyStart }: Declaration): string {
  return file.text.slice(start, bodyStart);
}

/** Whether a comment belongs to new or changed code, or has the name of something that changed. */
export const touchedBy = memo(({ before, after, byBefore, byAfter }: Pairing) => {
  const redeclared = new Set(
    before.declarations.filter((old) => {
      const current = byBefore.get(old)?.after;
      const owner = old.owner && byBefore.get(old.owner)?.after;
      return !current || current.owner !== owner || header(current) !== header(old);
    }),
  );
  // A method that keeps its address still answers to every link, whatever its parameters are called.
  const answersStill = (old: Declaration): boolean => {
    const current = byBefore.get(old)?.after;
    return !!current && isCallable(old) && isCallable(current) && address(current) === address(old);
  };
  const names = [...redeclared].flatMap((old) =>
    [
      ...(answersStill(old) ? [] : [old]),
      ...old.typeParameters,
      ...(isCallable(old) ? [] : old.parameters),
    ].map(({ name }) => name),
  );
  const alternatives = [...new Set(names)].map((name) => name.replace(/[^\p{L}\p{N}_]/gu, '.'));
  const mention = new RegExp(`(?<!\\w)(?:${alternatives.join('|')})(?!\\w)`, 'u');

  return (comment: Comment): boolean => {
    const owner = commentOwners(after).get(comment);
    const pair = owner && byAfter.get(owner);
    if (owner && (!pair || redeclared.has(pair.before))) return true;
    if (pair && isCallable(pair.after) && codeChanged(pair)) return true;
    return names.length > 0 && mention.test(comment.text);
  };
});

/** Whether it is touched, or is new itself. */
export const affectedBy = memo((pairing: Pairing) =>
  memo((comment: Comment): boolean => {
    const owner = commentOwners(pairing.after).get(comment);
    const earlier = commentsOf(pairing.before, owner && pairing.byAfter.get(owner)?.before);
    return touchedBy(pairing)(comment) || !textsOf(earlier).has(comment.text);
  }),
);
