import {
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  WatchKind,
} from 'vscode-languageserver/node';
import { ACCEPTED_FILE } from '../../workspace/accepted.ts';
import { SETTINGS_FILE } from '../../workspace/configuration.ts';
import type { State } from '../state.ts';
import { didChangeConfiguration } from './did-change-configuration.ts';
import { didChangeWorkspaceFolders } from './did-change-workspace-folders.ts';

export function initialized(state: State): void {
  if (state.client.registersConfiguration) {
    state.connection.client
      .register(DidChangeConfigurationNotification.type, { section: 'candor' })
      .catch(state.warn);
  }
  if (state.client.watchesFiles) {
    const watchers = [
      ...[SETTINGS_FILE, ACCEPTED_FILE].map((name) => ({ globPattern: `**/${name}` })),
      // A file that is not open may have findings, which go when it does.
      { globPattern: '**/*.java', kind: WatchKind.Delete },
    ];
    state.connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers })
      .catch(state.warn);
  }
  if (state.client.changesFolders) {
    state.connection.workspace.onDidChangeWorkspaceFolders((event) => {
      didChangeWorkspaceFolders(state, event);
    });
  }
  didChangeConfiguration(state, { settings: null });
}
