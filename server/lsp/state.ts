/** All that the server knows. Each method's handler takes it as its first argument. */
import { ShowMessageNotification, MessageType, type Connection } from 'vscode-languageserver/node';
import { messageOf } from '../errors.ts';
import { threadedModels } from '../inference/threaded-models.ts';
import { loadParser, type JavaParser } from '../java/parser.ts';
import type { Models } from '../models.ts';
import type { Overrides } from '../settings.ts';
import type { Engine } from '../stale/engine.ts';
import { resolveClient, type Client } from './client.ts';
import type { OpenDocument } from './document.ts';

export interface State {
  readonly connection: Connection;
  readonly parser: Promise<JavaParser>;
  readonly models: Models;
  readonly documents: Map<string, OpenDocument>;
  client: Client;
  root: string;
  /** The editor's `candor` settings, once it has answered. */
  overrides: Promise<Overrides>;
  shutDown: boolean;
  /** Shows the user a problem, the first time that it comes up. */
  readonly warn: (problem: unknown) => void;
}

/** Not `window.showWarningMessage`, a request that some editors answer with a prompt. */
export function showMessage(connection: Connection, type: MessageType, text: string): void {
  const message = `Candor: ${text}`;
  void connection.sendNotification(ShowMessageNotification.type, { type, message });
}

export function newState(connection: Connection): State {
  const said = new Set<string>();
  return {
    connection,
    parser: loadParser(),
    models: threadedModels(),
    documents: new Map(),
    client: resolveClient({}),
    root: process.cwd(),
    overrides: Promise.resolve({}),
    shutDown: false,
    warn(problem) {
      const message = messageOf(problem);
      if (said.has(message)) return;
      said.add(message);
      showMessage(connection, MessageType.Warning, message);
    },
  };
}

export function documentAt({ documents }: State, path: string): OpenDocument | undefined {
  return [...documents.values()].find((document) => document.path === path);
}

export async function engineOf({ parser, models, warn }: State): Promise<Engine> {
  return { parser: await parser, models, warn };
}
