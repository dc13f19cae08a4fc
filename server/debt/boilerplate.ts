/** Text that admits nothing, whatever its vocabulary. */
import type { Comment } from '../java/lexer.ts';

const LICENCE =
  /\bcopyright\b[^]{0,80}(?:\d{4}|\(c\)|©)|licensed (?:under|to)\b|SPDX-License|\bAS IS["']|all rights reserved|General Public License|Redistribution and use/i;

export function isLicence(comment: Comment): boolean {
  return LICENCE.test(comment.text);
}
