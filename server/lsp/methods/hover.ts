/** The words' scores, on a model's findings only: everywhere else the hover is the Java server's. */
import type { CancellationToken, Hover, HoverParams } from 'vscode-languageserver/node';
import { UserError } from '../../errors.ts';
import { headline, scoreLines } from '../../explain/summary.ts';
import { rangeOf } from '../../text/positions.ts';
import { touches } from '../../text/span.ts';
import type { State } from '../state.ts';
import { attributions } from './attributions.ts';

export async function hover(
  state: State,
  { textDocument, position }: HoverParams,
  token: CancellationToken,
): Promise<Hover | null> {
  const document = state.documents.get(textDocument.uri);
  const start = document?.text.offsetAt(position) ?? 0;
  const learned = document?.stale.filter(({ rule }) => rule === 'stale/text') ?? [];
  const finding = [...learned, ...(document?.debt ?? [])].find((each) =>
    touches(each, { start, end: start }),
  );
  if (!document || !finding) return null;
  const range = rangeOf(document.text, finding);
  const found = await attributions(state, { textDocument, position }, token).catch(
    (error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      state.warn(error);
    },
  );
  if (!found) return null;
  const [title, table] = [headline(found), scoreLines(found).join('\n')];
  // Nothing in a fence is markup, and a line that opens with a score cannot close it.
  const contents = state.client.showsMarkdown
    ? ({ kind: 'markdown', value: `${title}\n\n\`\`\`text\n${table}\n\`\`\`` } as const)
    : ({ kind: 'plaintext', value: `${title}\n\n${table}` } as const);
  return { range, contents };
}
