import type { DidChangeConfigurationParams } from 'vscode-languageserver/node';
import { checkOverrides, type Overrides } from '../../settings.ts';
import { judgeAll } from '../analysis.ts';
import type { State } from '../state.ts';

/** The `candor` section of what an editor sent. Nothing, if it has none or a wrong one. */
export function editorOverrides(state: State, settings: unknown): Overrides | undefined {
  const has = typeof settings === 'object' && settings !== null && 'candor' in settings;
  if (!has || settings.candor === null || settings.candor === undefined) return undefined;
  // Lua has one empty table, and Neovim may send it as an array.
  if (Array.isArray(settings.candor) && settings.candor.length === 0) return {};
  try {
    return checkOverrides(settings.candor, "The editor's settings");
  } catch (error) {
    state.warn(error);
    return undefined;
  }
}

export function didChangeConfiguration(state: State, params: DidChangeConfigurationParams): void {
  const earlier = state.overrides;
  const settings: Promise<unknown> = state.client.givesConfiguration
    ? state.connection.workspace.getConfiguration('candor').then((candor: unknown) => ({ candor }))
    : Promise.resolve(params.settings);
  state.overrides = settings.then(
    (given) => editorOverrides(state, given) ?? editorOverrides(state, params.settings) ?? earlier,
    () => earlier,
  );
  judgeAll(state);
}
