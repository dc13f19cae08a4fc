import {
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
} from 'vscode-languageserver/node';
import { ACCEPTED_FILE } from '../../workspace/accepted.ts';
import { SETTINGS_FILE } from '../../workspace/configuration.ts';
import type { State } from '../state.ts';
import { didChangeConfiguration } from './did-change-configuration.ts';

export function initialized(state: State): void {
  if (state.client.registersConfiguration) {
    state.connection.client
      .register(DidChangeConfigurationNotification.type, { section: 'candor' })
      .catch(state.warn);
  }
  if (state.client.watchesFiles) {
    const watchers = [SETTINGS_FILE, ACCEPTED_FILE].map((name) => ({ globPattern: `**/${name}` }));
    state.connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers })
      .catch(state.warn);
  }
  didChangeConfiguration(state, { settings: null });
}
