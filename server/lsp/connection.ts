/** Wires each method to its handler. */
import { setFlagsFromString } from 'node:v8';
import * as v from 'valibot';
import {
  createConnection,
  ErrorCodes,
  ResponseError,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { ATTRIBUTIONS_REQUEST } from '../../protocol-ext/index.ts';
import { judgeAll } from './analysis.ts';
import { attributions, ATTRIBUTIONS } from './methods/attributions.ts';
import { codeAction } from './methods/code-action.ts';
import { didChangeConfiguration } from './methods/did-change-configuration.ts';
import { didChange } from './methods/did-change.ts';
import { didClose } from './methods/did-close.ts';
import { didOpen } from './methods/did-open.ts';
import { didSave } from './methods/did-save.ts';
import { COMMAND, executeCommand } from './methods/execute-command.ts';
import { hover } from './methods/hover.ts';
import { initialize } from './methods/initialize.ts';
import { initialized } from './methods/initialized.ts';
import { shutdown } from './methods/shutdown.ts';
import {
  ANYTHING,
  CHANGE,
  CODE_ACTION,
  DOCUMENT,
  faultOf,
  INITIALIZE,
  OPEN,
  PLACE,
} from './params.ts';
import { newState, type State } from './state.ts';

const OUT_OF_TURN = {
  starting: [ErrorCodes.ServerNotInitialized, 'Candor is not yet initialized'],
  serving: [ErrorCodes.InvalidRequest, 'Candor is initialized only once'],
  'shut down': [ErrorCodes.InvalidRequest, 'Candor has shut down'],
} as const;

export function serve(): void {
  // V8 would let garbage grow to several times what is in use, for as long as the editor is open.
  setFlagsFromString('--heap-growing-percent=60');
  const reader = new StreamMessageReader(process.stdin);
  const connection = createConnection(reader, new StreamMessageWriter(process.stdout));
  const state = newState(connection);
  const malformed = (fault: string): void =>
    state.warn(`The editor sent a malformed message (${fault})`);
  const leave = (): void => process.exit(state.stage === 'shut down' ? 0 : 1);
  reader.onError(({ message }) => malformed(message));
  process.stdin.on('end', leave).on('close', leave);
  process.stdout.prependListener('error', leave);

  function notification<Params>(
    schema: v.GenericSchema,
    handler: (state: State, params: Params) => void,
  ) {
    return (params: Params): void => {
      if (state.stage !== 'serving') return;
      const fault = faultOf(schema, params);
      if (fault === undefined) return handler(state, params);
      malformed(fault);
      // Fixes for a text that is no longer the editor's would be wrong edits.
      if (schema === CHANGE && v.is(DOCUMENT, params)) didClose(state, params);
    };
  }
  function request<Args extends unknown[], Result>(
    schema: v.GenericSchema,
    handler: (state: State, ...args: Args) => Result,
    stage: State['stage'] = 'serving',
  ) {
    return (...args: Args): Result => {
      const [code, reason] = OUT_OF_TURN[state.stage];
      if (state.stage !== stage) throw new ResponseError(code, reason);
      const fault = faultOf(schema, args[0]);
      if (fault !== undefined) throw new ResponseError(ErrorCodes.InvalidParams, fault);
      return handler(state, ...args);
    };
  }

  connection.onInitialize(request(INITIALIZE, initialize, 'starting'));
  connection.onInitialized(notification(ANYTHING, initialized));
  connection.onDidChangeConfiguration(notification(v.object({}), didChangeConfiguration));
  connection.onDidChangeWatchedFiles(notification(ANYTHING, judgeAll));
  connection.onDidOpenTextDocument(notification(OPEN, didOpen));
  connection.onDidChangeTextDocument(notification(CHANGE, didChange));
  connection.onDidSaveTextDocument(notification(DOCUMENT, didSave));
  connection.onDidCloseTextDocument(notification(DOCUMENT, didClose));
  connection.onCodeAction(request(CODE_ACTION, codeAction));
  connection.onExecuteCommand(request(COMMAND, executeCommand));
  connection.onHover(request(PLACE, hover));
  connection.onRequest(ATTRIBUTIONS_REQUEST, request(ATTRIBUTIONS, attributions));
  connection.onShutdown(request(ANYTHING, shutdown));
  connection.listen();
}
