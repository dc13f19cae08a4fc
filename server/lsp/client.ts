/** What the client can do, resolved once. */
import type { ClientCapabilities } from 'vscode-languageserver/node';

export interface Client {
  readonly givesConfiguration: boolean;
  readonly registersConfiguration: boolean;
  readonly watchesFiles: boolean;
  readonly changesFolders: boolean;
  /** Without this, it takes only commands as code actions. */
  readonly takesActions: boolean;
  readonly appliesEdits: boolean;
  readonly takesVersionedEdits: boolean;
  readonly showsMarkdown: boolean;
  readonly showsRelated: boolean;
  readonly showsProgress: boolean;
}

export function resolveClient({ workspace, textDocument, window }: ClientCapabilities): Client {
  const edits = workspace?.workspaceEdit;
  return {
    givesConfiguration: workspace?.configuration === true,
    registersConfiguration: workspace?.didChangeConfiguration?.dynamicRegistration === true,
    watchesFiles: workspace?.didChangeWatchedFiles?.dynamicRegistration === true,
    takesActions: textDocument?.codeAction?.codeActionLiteralSupport !== undefined,
    appliesEdits: workspace?.applyEdit === true,
    changesFolders: workspace?.workspaceFolders === true,
    showsProgress: window?.workDoneProgress === true,
    takesVersionedEdits: edits?.documentChanges === true || !!edits?.resourceOperations?.length,
    showsMarkdown: textDocument?.hover?.contentFormat?.includes('markdown') ?? false,
    showsRelated: textDocument?.publishDiagnostics?.relatedInformation === true,
  };
}
