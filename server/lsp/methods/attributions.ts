import * as v from 'valibot';
import { ErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import { ATTRIBUTION_METHODS, type Attributions } from '../../../protocol-ext/index.ts';
import { explainDebt } from '../../debt/attributions.ts';
import { asAttributions } from '../../explanation.ts';
import { findComments } from '../../java/lexer.ts';
import { explainStale } from '../../stale/text/attributions.ts';
import { touches } from '../../text/span.ts';
import { revisionOf } from '../document.ts';
import { watch } from '../requests.ts';
import { engineOf, type State } from '../state.ts';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const PARAMS = v.object({
  textDocument: v.object({ uri: v.string() }),
  position: v.object({ line: index, character: index }),
  method: v.nullish(v.picklist(ATTRIBUTION_METHODS), 'integratedGradients'),
});

export async function attributions(
  state: State,
  params: unknown,
  token: CancellationToken,
): Promise<Attributions | null> {
  const { success, output, issues } = v.safeParse(PARAMS, params);
  if (!success) throw new ResponseError(ErrorCodes.InvalidParams, v.summarize(issues));
  const document = state.documents.get(output.textDocument.uri);
  if (!document) return null;
  const { text } = document;
  const start = text.offsetAt(output.position);
  const cursor = { start, end: start };
  const comment = findComments(text.getText()).find((each) => touches(each, cursor));
  if (!comment) return null;
  const check = watch(document, token);
  const [engine] = await Promise.all([engineOf(state), document.judged]);
  check();
  const revision = revisionOf(state, engine.parser, document);
  const explanation =
    (revision && (await explainStale(engine, revision, cursor))) ??
    (await explainDebt(comment, state.models, output.method, check));
  check();
  return explanation ? asAttributions(text, explanation) : null;
}
