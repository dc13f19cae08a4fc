/** Leaves out the findings that a user has said no to, and all those of a generated file. */
import type { Finding } from '../finding.ts';
import type { Comment } from '../java/lexer.ts';
import type { JavaFile } from '../java/model.ts';
import { once } from '../text/collections.ts';
import { SpanSet } from '../text/span.ts';
import { digestOf } from './digest.ts';
import { isGenerated } from './generated.ts';
import { ignoredComments, suppressedDeclarations, SUPPRESSION } from './markers.ts';

/** The digests of a file's accepted findings. */
export type Accepted = ReadonlySet<string>;

export interface Silencing {
  readonly text: string;
  readonly comments: readonly Comment[];
  /** Called only where it is needed, since debt is found without a parse. */
  readonly parsed: () => JavaFile;
  readonly accepted?: Accepted;
}

/** The file is looked at only when there is a finding to test. */
export function unsilenced({
  text,
  comments,
  parsed,
  accepted,
}: Silencing): (finding: Finding) => boolean {
  const generated = once(() => isGenerated(text, comments));
  const silent = once(() => {
    if (!/candor/.test(text)) return new SpanSet();
    const suppressed = text.includes(SUPPRESSION) ? suppressedDeclarations(parsed()) : [];
    return new SpanSet([...ignoredComments(text, comments), ...suppressed]);
  });
  return (finding) =>
    !generated() &&
    !silent().contains(finding) &&
    !(accepted?.size && accepted.has(digestOf(finding, text, parsed)));
}
