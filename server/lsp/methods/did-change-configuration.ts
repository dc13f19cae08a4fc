import type { DidChangeConfigurationParams } from 'vscode-languageserver/node';
import { checkOverrides, type Overrides } from '../../settings.ts';
import { judgeAll } from '../analysis.ts';
import type { State } from '../state.ts';
import { pathOf } from '../uris.ts';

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

/** In general, and then for each folder. */
async function pulled(
  state: State,
  folders: readonly string[],
): Promise<(Overrides | undefined)[]> {
  if (!state.client.givesConfiguration) return [];
  const items = [undefined, ...folders].map((scopeUri) => ({ scopeUri, section: 'candor' }));
  const answers: unknown[] = await state.connection.workspace.getConfiguration(items);
  return answers.map((candor) => editorOverrides(state, { candor }));
}

/** What the editor answers counts first, then what it sent, and then what it said before. */
export function didChangeConfiguration(state: State, params: DidChangeConfigurationParams): void {
  const { editorSettings: earlier, folders } = state;
  state.editorSettings = pulled(state, folders)
    .catch(() => [])
    .then(async ([general, ...own]) => ({
      general: general ?? editorOverrides(state, params.settings) ?? (await earlier).general,
      byFolder: new Map(folders.map((uri, at) => [pathOf(uri), own[at]])),
    }));
  judgeAll(state);
}
