/** What the tokens of a declaration or a file say, computed when first asked for. */
import { groupBy, memo } from '../text/collections.ts';
import { contains } from '../text/span.ts';
import { codeTokens, PRIMITIVES, type CodeToken, type Comment } from './lexer.ts';
import type { Declaration, JavaFile } from './model.ts';

export const tokensOf = memo((declaration: Declaration): readonly CodeToken[] =>
  codeTokens(declaration.file.text, declaration),
);

export const bodyTokens = memo((declaration: Declaration): readonly CodeToken[] =>
  codeTokens(declaration.file.text, { start: declaration.bodyStart, end: declaration.end }),
);

function identifiers(tokens: readonly CodeToken[]): Set<string> {
  return new Set(tokens.filter((token) => token.kind === 'identifier').map(({ text }) => text));
}

export const identifiersOf = memo((declaration: Declaration): ReadonlySet<string> =>
  identifiers(tokensOf(declaration)),
);

/** Whether a name stands anywhere outside the file's comments, string literals included. */
export function usesName(file: JavaFile, name: string): boolean {
  return wordsInCode(file).has(name);
}

const wordsInCode = memo(({ text, comments }: JavaFile): ReadonlySet<string> => {
  const code = [...comments, undefined]
    .map((comment, index) => text.slice(comments[index - 1]?.end, comment?.start))
    .join(' ');
  return new Set(code.match(/[\p{L}\p{M}\p{N}_$]+/gu));
});

/** The variables that a body declares: a name after a type and before `=`, `;`, `:`, `,` or `)`. */
export function localsOf(declaration: Declaration): Set<string> {
  return identifiers(
    bodyTokens(declaration).filter((_, index, tokens) => {
      const [before, after] = [tokens[index - 1], tokens[index + 1]?.text ?? ''];
      if (after === '->') return true;
      if (!before || !/^[=;:,)]$/.test(after)) return false;
      if (before.text === '>') return after === '=' || after === ':';
      return before.kind === 'identifier' || before.text === ']' || PRIMITIVES.has(before.text);
    }),
  );
}

/** The declaration that each comment documents, or else the innermost one around it. */
export const commentOwners = memo((file: JavaFile): ReadonlyMap<Comment, Declaration> => {
  const owners = new Map<Comment, Declaration>();
  let next = 0;
  for (const comment of file.comments) {
    while ((file.declarations[next]?.start ?? Infinity) < comment.start) next++;
    let owner = file.declarations[next];
    if (owner?.doc !== comment) {
      owner = file.declarations[next - 1];
      while (owner && !contains(owner, comment)) owner = owner.owner;
    }
    if (owner) owners.set(comment, owner);
  }
  return owners;
});

/** A declaration's doc comment and those directly inside it, or those outside all declarations. */
export function commentsOf(file: JavaFile, owner: Declaration | undefined): readonly Comment[] {
  return commentsByOwner(file).get(owner) ?? [];
}

const commentsByOwner = memo((file: JavaFile) =>
  groupBy(file.comments, (comment) => commentOwners(file).get(comment)),
);
