import type { DidCloseTextDocumentParams } from 'vscode-languageserver/node';
import type { State } from '../state.ts';

export function didClose(state: State, params: DidCloseTextDocumentParams): void {
  const { uri } = params.textDocument;
  clearTimeout(state.documents.get(uri)?.debtTimer);
  if (state.documents.delete(uri)) void state.connection.sendDiagnostics({ uri, diagnostics: [] });
}
