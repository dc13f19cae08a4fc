import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import type { OpenDocument } from './document.ts';

/** A check to make after each wait: the client may have given up, or changed the text. */
export function watch(document: OpenDocument, token: CancellationToken): () => void {
  const { version } = document.text;
  return () => {
    if (token.isCancellationRequested) {
      throw new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled');
    }
    requireVersion(document, version);
  };
}

export function requireVersion({ text }: OpenDocument, version: number): void {
  if (text.version !== version) {
    throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed');
  }
}
