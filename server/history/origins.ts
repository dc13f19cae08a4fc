/** Finds the version of a file in which each of its comments got its present words. */
import { UserError } from '../errors.ts';
import type { Commit } from '../finding.ts';
import { findComments, type Comment } from '../java/lexer.ts';
import { once } from '../text/collections.ts';

export interface Version {
  readonly text: string;
  /** The text on disk has none. */
  readonly commit?: Commit;
}

export interface Origin {
  /** An index into the versions. */
  readonly at: number;
  /** The comment's text there. */
  readonly spelling: string;
}

export interface Past {
  /** Newest first, and only as far back as some comment reaches. */
  readonly versions: readonly Version[];
  readonly origins: ReadonlyMap<Comment, Origin>;
}

/** A thousand versions of a 10,000-line file are half of this. */
const MAX_CHARACTERS = 2 ** 30;

/** Equal for a comment whose wrapping, markup or punctuation is all that changed. */
function wordsOf({ text }: Comment): string {
  return text.replace(/<\/?\w+>|\{@\w+|[^\p{L}\p{N}]/gu, '');
}

export async function pastOf(
  text: string,
  comments: readonly Comment[],
  earlier: AsyncIterable<Version>,
): Promise<Past> {
  const versions: Version[] = [{ text }];
  const origins = new Map(comments.map((comment) => [comment, { at: 0, spelling: comment.text }]));
  let [pending, newer, size] = [[...origins], new Set<string>(), 0];
  for await (const version of pending.length > 0 ? earlier : []) {
    if ((size += version.text.length) > MAX_CHARACTERS) {
      throw new UserError('its versions together are larger than the limit of 1 GiB');
    }
    const found = findComments(version.text);
    const texts = new Set(found.map(({ text }) => text));
    const respelled = once(
      () => new Map(found.filter(({ text }) => !newer.has(text)).map((c) => [wordsOf(c), c.text])),
    );
    pending = pending.filter(([comment, origin]) => {
      const same = texts.has(origin.spelling);
      const spelling = same ? origin.spelling : respelled().get(wordsOf(comment));
      return spelling !== undefined && Object.assign(origin, { at: versions.length, spelling });
    });
    if (pending.length === 0) break;
    versions.push(version);
    newer = texts;
  }
  return { versions, origins };
}
