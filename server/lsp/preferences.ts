/** What the user has set for a file. Read anew each time, so that an edit counts from the next save. */
import { dirname } from 'node:path';
import { DEFAULTS, withOverrides, type Overrides, type Settings } from '../settings.ts';
import type { Accepted } from '../silence/filter.ts';
import { acceptances } from '../workspace/accepted.ts';
import { configurations } from '../workspace/configuration.ts';
import { isUnder } from '../workspace/discovery.ts';
import type { State } from './state.ts';
import { pathOf } from './uris.ts';

/** The editor's `candor` settings: in general, and for the workspace folders, by their paths. */
export interface EditorSettings {
  readonly general: Overrides;
  readonly byFolder?: ReadonlyMap<string | undefined, Overrides | undefined>;
}

export interface Preferences {
  /** Absent for a file that is excluded. */
  readonly settings?: Settings;
  readonly accepted?: Accepted;
}

/** The innermost workspace folder that holds a file, or else the file's own folder. */
export function rootOf({ folders }: State, path: string): string {
  const around = folders
    .flatMap((uri) => pathOf(uri) ?? [])
    .filter((folder) => isUnder({ path: folder }, path));
  return around.sort((a, b) => b.length - a.length)[0] ?? dirname(path);
}

/** A file that is wrong is named once, and counts as absent. */
export async function preferences(state: State): Promise<(path?: string) => Preferences> {
  const { general, byFolder } = await state.editorSettings;
  const acceptedIn = acceptances();
  const byRoot = new Map<string, ReturnType<typeof configurations>>();
  const fallback = (overrides: Overrides): Settings => ({
    ...withOverrides(DEFAULTS, overrides),
    encoding: DEFAULTS.encoding,
  });
  function tried<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      return void state.warn(error);
    }
  }
  return (path) => {
    if (path === undefined) return { settings: fallback(general) };
    const root = rootOf(state, path);
    const overrides = byFolder?.get(root) ?? general;
    if (!byRoot.has(root)) byRoot.set(root, configurations(root, overrides));
    const configuration = tried(() => byRoot.get(root)?.(path));
    if (configuration?.excludes(path)) return {};
    return {
      settings: configuration?.settings ?? fallback(overrides),
      accepted: tried(() => acceptedIn(path)),
    };
  };
}
