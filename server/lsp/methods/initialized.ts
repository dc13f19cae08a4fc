import { DidChangeConfigurationNotification } from 'vscode-languageserver/node';
import type { State } from '../state.ts';
import { didChangeConfiguration } from './did-change-configuration.ts';

export function initialized(state: State): void {
  if (state.client.registersConfiguration) {
    state.connection.client
      .register(DidChangeConfigurationNotification.type, { section: 'candor' })
      .catch(state.warn);
  }
  didChangeConfiguration(state, { settings: null });
}
