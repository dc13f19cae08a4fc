/** All that the server knows. Each method's handler takes it as its first argument. */
import { ShowMessageNotification, MessageType, type Connection } from 'vscode-languageserver/node';
import { messageOf } from '../errors.ts';
import { servedModels } from '../inference/served-models.ts';
import { loadParser, type JavaParser } from '../java/parser.ts';
import type { Models } from '../models.ts';
import type { Device } from '../settings.ts';
import type { Engine } from '../stale/engine.ts';
import { resolveClient, type Client } from './client.ts';
import type { OpenDocument } from './document.ts';
import type { EditorSettings } from './preferences.ts';
import { withProgress } from './progress.ts';
import { UriMap } from './uris.ts';

export interface State {
  readonly connection: Connection;
  readonly parser: Promise<JavaParser>;
  readonly models: Models;
  readonly documents: UriMap<OpenDocument>;
  /** Those that were analysed last, the latest last. */
  readonly recent: Set<OpenDocument>;
  /** It may come back at once under another name. */
  lastClosed?: OpenDocument;
  client: Client;
  /** The workspace's, as URIs. */
  folders: readonly string[];
  editorSettings: Promise<EditorSettings>;
  /** As set for the file that was last opened or saved. */
  device: Device;
  stage: 'starting' | 'serving' | 'shut down';
  rehearsal?: Promise<void>;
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
  const state: State = {
    connection,
    parser: loadParser(),
    models: servedModels({
      device: () => state.device,
      warn: (problem) => state.warn(problem),
      onTrial: (over) => void withProgress(state, 'Trying the GPU', over),
    }),
    documents: new UriMap(),
    recent: new Set(),
    client: resolveClient({}),
    folders: [],
    editorSettings: Promise.resolve({ general: {} }),
    device: 'cpu',
    stage: 'starting',
    warn(problem) {
      const message = messageOf(problem);
      if (said.has(message)) return;
      said.add(message);
      showMessage(connection, MessageType.Warning, message);
    },
  };
  return state;
}

export function documentAt({ documents }: State, path: string): OpenDocument | undefined {
  return [...documents.values()].find((document) => document.path === path);
}

export async function engineOf({ parser, models, warn }: State): Promise<Engine> {
  return { parser: await parser, models, warn };
}
