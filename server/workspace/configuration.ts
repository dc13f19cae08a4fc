/** Finds the settings in force for a file: the nearest `.candor.json`, and an editor's over it. */
import { dirname } from 'node:path';
import picomatch from 'picomatch';
import { UserError } from '../errors.ts';
import {
  checkOverrides,
  DEFAULTS,
  withOverrides,
  type Overrides,
  type Settings,
} from '../settings.ts';
import { once } from '../text/collections.ts';
import { pathFrom } from './discovery.ts';
import { nearest } from './nearest.ts';
import { isEncoding, readJson } from './source.ts';

export const SETTINGS_FILE = '.candor.json';

export interface Configuration {
  readonly settings: Settings;
  excludes(path: string): boolean;
}

/**
 * Reads each file once, so make another to see changes. `root` is what globs are relative to where
 * there is no settings file.
 */
export function configurations(
  root: string,
  editor: Overrides = {},
): (path: string) => Configuration {
  const ofFile = nearest(SETTINGS_FILE, (file) =>
    configure(dirname(file), [checkOverrides(readJson(file), file), editor]),
  );
  const withoutFile = once(() => configure(root, [editor]));
  return (path) => ofFile(path) ?? withoutFile();
}

function configure(folder: string, layers: readonly Overrides[]): Configuration {
  const settings = layers.reduce(withOverrides, DEFAULTS);
  if (!isEncoding(settings.encoding)) {
    throw new UserError(`"encoding": there is no encoding called "${settings.encoding}"`);
  }
  const [included, excluded] = [matcher(settings.include), matcher(settings.exclude)];
  return {
    settings,
    excludes: (path) =>
      included?.(pathFrom(folder, path)) === false || excluded?.(pathFrom(folder, path)) === true,
  };
}

/** A glob that names a folder covers all that is in it. */
function matcher(globs: readonly string[]): ((path: string) => boolean) | undefined {
  const all = globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]);
  return globs.length > 0 ? picomatch(all, { dot: true, nonegate: true }) : undefined;
}
