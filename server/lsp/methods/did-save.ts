import type { DidSaveTextDocumentParams } from 'vscode-languageserver/node';
import { judge } from '../analysis.ts';
import type { State } from '../state.ts';

export function didSave(state: State, { textDocument }: DidSaveTextDocumentParams): void {
  const document = state.documents.get(textDocument.uri);
  if (document) judge(state, document, document.text.getText());
}
