/** A language client that drives the real executable through its standard streams. */
import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, on } from 'node:events';
import { fileURLToPath } from 'node:url';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type MessageConnection,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';
import type { Command } from './timing.ts';

const EXECUTABLE = fileURLToPath(new URL('../bin/candor.cjs', import.meta.url));

export function candor(...args: string[]): Command {
  const gates = args[0] === 'scan' || args[0] === 'check';
  return { line: [process.execPath, EXECUTABLE, ...args, ...(gates ? ['--fail-on', 'none'] : [])] };
}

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

export function startClient(
  env: NodeJS.ProcessEnv = {},
  [program = '', ...args] = candor('lsp', '--stdio').line,
): Client {
  const child = spawn(program, args, {
    stdio: ['pipe', 'pipe', args.includes(EXECUTABLE) ? 'inherit' : 'ignore'],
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
      for await (const [params] of on(events, 'published', {
        signal: AbortSignal.timeout(60_000),
      })) {
        if (test(params as PublishDiagnosticsParams)) return;
      }
    },
  };
}
