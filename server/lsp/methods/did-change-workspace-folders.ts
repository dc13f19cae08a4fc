import type { WorkspaceFoldersChangeEvent } from 'vscode-languageserver/node';
import type { State } from '../state.ts';
import { pathOf } from '../uris.ts';
import { didChangeConfiguration } from './did-change-configuration.ts';

export function didChangeWorkspaceFolders(
  state: State,
  { added, removed }: WorkspaceFoldersChangeEvent,
): void {
  const gone = removed.map(({ uri }) => pathOf(uri));
  const kept = state.folders.filter((uri) => !gone.includes(pathOf(uri)));
  state.folders = [...kept, ...added.map(({ uri }) => uri)];
  didChangeConfiguration(state, { settings: null });
}
