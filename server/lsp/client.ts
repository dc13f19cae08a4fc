/** What the client can do, resolved once. */
import type { ClientCapabilities } from 'vscode-languageserver/node';

export interface Client {
  readonly givesConfiguration: boolean;
  readonly registersConfiguration: boolean;
  readonly watchesFiles: boolean;
  readonly takesActions: boolean;
  readonly takesVersionedEdits: boolean;
  readonly showsMarkdown: boolean;
  readonly showsRelated: boolean;
}

export function resolveClient({ workspace, textDocument }: ClientCapabilities): Client {
  const edits = workspace?.workspaceEdit;
  return {
    givesConfiguration: workspace?.configuration === true,
    registersConfiguration: workspace?.didChangeConfiguration?.dynamicRegistration === true,
    watchesFiles: workspace?.didChangeWatchedFiles?.dynamicRegistration === true,
    takesActions: textDocument?.codeAction?.codeActionLiteralSupport !== undefined,
    takesVersionedEdits: edits?.documentChanges === true || !!edits?.resourceOperations?.length,
    showsMarkdown: textDocument?.hover?.contentFormat?.includes('markdown') ?? false,
    showsRelated: textDocument?.publishDiagnostics?.relatedInformation === true,
  };
}
