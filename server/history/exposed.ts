/** Most comments stand over the very code that they were written for, and need no analysis. */
import { parseDoc } from '../doc/parse.ts';
import { commentOwners } from '../java/code.ts';
import type { Comment } from '../java/lexer.ts';
import { isCallable, type JavaFile } from '../java/model.ts';
import type { JavaParser } from '../java/parser.ts';
import { readLink, resolve } from '../stale/links.ts';
import type { Past } from './origins.ts';

export interface Exposed {
  readonly comment: Comment;
  /** The index of the version that is its baseline. */
  readonly origin: number;
}

/** The doc comments that a later change may have left behind. */
export function exposedComments(file: JavaFile, { versions, origins }: Past): Exposed[] {
  return [...origins].flatMap(([comment, { at, spelling }]) => {
    const owner = commentOwners(file).get(comment);
    if (at === 0 || owner?.doc !== comment) return [];
    const code = file.text.slice(comment.end, isCallable(owner) ? owner.end : owner.bodyStart);
    const isIntact = standsIn(versions[at]?.text ?? '', spelling, code);
    return isIntact && !hasLooseLink(comment, file) ? [] : { comment, origin: at };
  });
}

/** Git may store LF for a file that is checked out with CRLF. */
function standsIn(text: string, comment: string, code: string): boolean {
  return text.includes(comment + code.replaceAll('\r\n', '\n')) || text.includes(comment + code);
}

function hasLooseLink(comment: Comment, file: JavaFile): boolean {
  if (!/(?<!\w)#/.test(comment.text)) return false;
  const owner = commentOwners(file).get(comment);
  return parseDoc(comment)
    .units.flatMap(({ mentions }) => mentions.map(readLink))
    .some((link) => link?.type === '' && resolve(link, owner, file).length === 0);
}

/** Parses a version when it is first asked for. */
export function parsedVersions(parser: JavaParser, { versions }: Past): (at: number) => JavaFile {
  const files: JavaFile[] = [];
  return (at) => (files[at] ??= parser.file(versions[at]?.text ?? ''));
}
