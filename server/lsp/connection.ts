/** Wires each method to its handler. */
import { createConnection, ErrorCodes, ResponseError } from 'vscode-languageserver/node';
import { ATTRIBUTIONS_REQUEST } from '../../protocol-ext/index.ts';
import { judgeAll } from './analysis.ts';
import { attributions } from './methods/attributions.ts';
import { codeAction } from './methods/code-action.ts';
import { didChangeConfiguration } from './methods/did-change-configuration.ts';
import { didChange } from './methods/did-change.ts';
import { didClose } from './methods/did-close.ts';
import { didOpen } from './methods/did-open.ts';
import { didSave } from './methods/did-save.ts';
import { executeCommand } from './methods/execute-command.ts';
import { hover } from './methods/hover.ts';
import { initialize } from './methods/initialize.ts';
import { initialized } from './methods/initialized.ts';
import { shutdown } from './methods/shutdown.ts';
import { newState, type State } from './state.ts';

export function serve(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const state = newState(connection);

  function notification<Params>(handler: (state: State, params: Params) => void) {
    return (params: Params): void => {
      if (state.stage === 'serving') handler(state, params);
    };
  }
  function request<Args extends unknown[], Result>(
    handler: (state: State, ...args: Args) => Result,
  ) {
    return (...args: Args): Result => {
      if (state.stage === 'starting') {
        throw new ResponseError(ErrorCodes.ServerNotInitialized, 'Candor is not yet initialized');
      }
      if (state.stage === 'shut down') {
        throw new ResponseError(ErrorCodes.InvalidRequest, 'Candor has shut down');
      }
      return handler(state, ...args);
    };
  }

  connection.onInitialize((params) => initialize(state, params));
  connection.onInitialized(notification(initialized));
  connection.onDidChangeConfiguration(notification(didChangeConfiguration));
  connection.onDidChangeWatchedFiles(notification(judgeAll));
  connection.onDidOpenTextDocument(notification(didOpen));
  connection.onDidChangeTextDocument(notification(didChange));
  connection.onDidSaveTextDocument(notification(didSave));
  connection.onDidCloseTextDocument(notification(didClose));
  connection.onCodeAction(request(codeAction));
  connection.onExecuteCommand(request(executeCommand));
  connection.onHover(request(hover));
  connection.onRequest(ATTRIBUTIONS_REQUEST, request(attributions));
  connection.onShutdown(request(shutdown));
  connection.listen();
}
