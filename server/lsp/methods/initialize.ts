import {
  CodeActionKind,
  TextDocumentSyncKind,
  type InitializeParams,
  type InitializeResult,
} from 'vscode-languageserver/node';
import {
  ATTRIBUTION_METHODS,
  ATTRIBUTIONS_REQUEST,
  type ExperimentalCapabilities,
} from '../../../protocol-ext/index.ts';
import { VERSION } from '../../installation.ts';
import { resolveClient } from '../client.ts';
import { ACCEPT, APPLY } from '../commands.ts';
import type { State } from '../state.ts';
import { FIX_ALL } from './code-action.ts';
import { editorOverrides } from './did-change-configuration.ts';

export function initialize(state: State, params: InitializeParams): InitializeResult {
  const { workspaceFolders, rootUri } = params;
  state.client = resolveClient(params.capabilities);
  state.folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
  const general = editorOverrides(state, params.initializationOptions) ?? {};
  state.editorSettings = Promise.resolve({ general });
  state.stage = 'serving';
  const experimental: ExperimentalCapabilities = {
    [ATTRIBUTIONS_REQUEST]: { methods: ATTRIBUTION_METHODS },
  };
  return {
    serverInfo: { name: 'candor', version: VERSION },
    capabilities: {
      positionEncoding: 'utf-16',
      textDocumentSync: {
        openClose: true,
        change: TextDocumentSyncKind.Incremental,
        save: { includeText: false },
      },
      codeActionProvider: state.client.takesActions
        ? { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] }
        : state.client.appliesEdits,
      executeCommandProvider: { commands: [ACCEPT, APPLY] },
      hoverProvider: true,
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      experimental,
    },
  };
}
