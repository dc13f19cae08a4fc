import { TextDocument } from 'vscode-languageserver-textdocument';
import type { DidChangeTextDocumentParams } from 'vscode-languageserver/node';
import { afterEdit } from '../../finding.ts';
import { changedSpan } from '../../text/edit.ts';
import { spanAt } from '../../text/positions.ts';
import { findDebtSoon } from '../analysis.ts';
import type { State } from '../state.ts';

/** Short enough to feel immediate, and long enough for one run to serve a burst of edits. */
export const DEBOUNCE_MS = 60;

export function didChange(state: State, params: DidChangeTextDocumentParams): void {
  const document = state.documents.get(params.textDocument.uri);
  if (!document) return;
  for (const change of params.contentChanges) {
    const text = document.text.getText();
    const { start, end } =
      'range' in change ? spanAt(document.text, change.range) : { start: 0, end: text.length };
    // Some clients send whole lines, or the whole text, for one character.
    const edit = changedSpan(text.slice(start, end), change.text, start);
    TextDocument.update(document.text, [change], params.textDocument.version);
    document.stale = afterEdit(document.stale, edit);
    document.debt = afterEdit(document.debt, edit);
  }
  findDebtSoon(state, document, DEBOUNCE_MS);
}
