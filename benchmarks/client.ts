/** A language client that drives the real executable through its standard streams. */
import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type MessageConnection,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';

export const EXECUTABLE = fileURLToPath(new URL('../dist/candor.js', import.meta.url));

export const CAPABILITIES = {
  workspace: { workspaceEdit: { documentChanges: true } },
  textDocument: {
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } },
    hover: { contentFormat: ['markdown'] },
    publishDiagnostics: { relatedInformation: true },
  },
};

export interface Client {
  readonly child: ChildProcess;
  readonly connection: MessageConnection;
  /** The next diagnostics that are published and pass the test. */
  published(test: (params: PublishDiagnosticsParams) => boolean): Promise<void>;
}

export function startClient(env: NodeJS.ProcessEnv = {}): Client {
  const child = spawn(process.execPath, [EXECUTABLE, 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const events = new EventEmitter();
  connection.onNotification('textDocument/publishDiagnostics', (params: unknown) => {
    events.emit('published', params);
  });
  connection.listen();
  return {
    child,
    connection,
    async published(test) {
      for (;;) {
        const [params] = (await once(events, 'published')) as [PublishDiagnosticsParams];
        if (test(params)) return;
      }
    },
  };
}
