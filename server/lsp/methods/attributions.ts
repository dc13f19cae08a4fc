import * as v from 'valibot';
import type { CancellationToken } from 'vscode-languageserver/node';
import { ATTRIBUTION_METHODS, type Attributions } from '../../../protocol-ext/index.ts';
import { explainDebt } from '../../debt/attributions.ts';
import { asAttributions } from '../../explain/explanation.ts';
import { findComments } from '../../java/lexer.ts';
import { explainStale } from '../../stale/text/attributions.ts';
import { touches } from '../../text/span.ts';
import { isRefused, revisionOf } from '../document.ts';
import { PLACE } from '../params.ts';
import { watch } from '../requests.ts';
import { engineOf, type State } from '../state.ts';

export const ATTRIBUTIONS = v.object({
  ...PLACE.entries,
  method: v.nullish(v.picklist(ATTRIBUTION_METHODS)),
});

export async function attributions(
  state: State,
  { textDocument, position, method }: v.InferOutput<typeof ATTRIBUTIONS>,
  token: CancellationToken,
): Promise<Attributions | null> {
  const document = state.documents.get(textDocument.uri);
  if (!document || isRefused(state, document, document.text.getText())) return null;
  const { text } = document;
  const start = text.offsetAt(position);
  const cursor = { start, end: start };
  const comment = findComments(text.getText()).find((each) => touches(each, cursor));
  if (!comment) return null;
  const check = watch(document, token);
  const [engine] = await Promise.all([engineOf(state), document.judged]);
  check();
  const revision = revisionOf(state, engine.parser, document);
  const explanation =
    (revision && (await explainStale(engine, revision, cursor))) ??
    (await explainDebt(comment, state.models, method ?? 'integratedGradients', check));
  check();
  return explanation ? asAttributions(text, explanation) : null;
}
