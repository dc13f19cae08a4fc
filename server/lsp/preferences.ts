/** What the user has set for a file. Read anew each time, so that an edit counts from the next save. */
import { DEFAULTS, withOverrides, type Settings } from '../settings.ts';
import type { Accepted } from '../silence/filter.ts';
import { acceptances } from '../workspace/accepted.ts';
import { configurations } from '../workspace/configuration.ts';
import type { State } from './state.ts';

export interface Preferences {
  /** Absent for a file that is excluded. */
  readonly settings?: Settings;
  readonly accepted?: Accepted;
}

/** A file that is wrong is named once, and counts as absent. */
export async function preferences(state: State): Promise<(path?: string) => Preferences> {
  const overrides = await state.overrides;
  const [configurationOf, acceptedIn] = [configurations(state.root, overrides), acceptances()];
  const fallback = { ...withOverrides(DEFAULTS, overrides), encoding: DEFAULTS.encoding };
  function tried<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      return void state.warn(error);
    }
  }
  return (path) => {
    if (path === undefined) return { settings: fallback };
    const configuration = tried(() => configurationOf(path));
    if (configuration?.excludes(path)) return {};
    return {
      settings: configuration?.settings ?? fallback,
      accepted: tried(() => acceptedIn(path)),
    };
  };
}
