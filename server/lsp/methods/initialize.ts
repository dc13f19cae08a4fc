import { fileURLToPath } from 'node:url';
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
import type { State } from '../state.ts';
import { FIX_ALL } from './code-action.ts';
import { editorOverrides } from './did-change-configuration.ts';
import { ACCEPT } from './execute-command.ts';

export function initialize(state: State, params: InitializeParams): InitializeResult {
  state.client = resolveClient(params.capabilities);
  const root = params.workspaceFolders?.[0]?.uri ?? params.rootUri;
  if (root?.startsWith('file:')) state.root = fileURLToPath(root);
  state.overrides = Promise.resolve(editorOverrides(state, params.initializationOptions) ?? {});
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
      codeActionProvider: state.client.takesActions && {
        codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL],
      },
      executeCommandProvider: { commands: [ACCEPT] },
      hoverProvider: true,
      experimental,
    },
  };
}
