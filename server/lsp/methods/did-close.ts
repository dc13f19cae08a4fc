import type { DidCloseTextDocumentParams } from 'vscode-languageserver/node';
import { judgeLinking } from '../analysis.ts';
import type { State } from '../state.ts';

export function didClose(
  state: State,
  { textDocument: { uri } }: DidCloseTextDocumentParams,
): void {
  const document = state.documents.get(uri);
  if (!document) return;
  clearTimeout(document.debtTimer);
  state.documents.delete(uri);
  state.lastClosed = document;
  void state.connection.sendDiagnostics({ uri, diagnostics: [] });
  // Its change no longer counts against other files, and theirs still counts against it.
  const linking = (each: typeof document) => each.reach.linking.map(({ path }) => path);
  const own = [...state.documents.values()].flatMap(linking).filter((p) => p === document.path);
  judgeLinking(state, new Set([...linking(document), ...own])).catch(state.warn);
}
