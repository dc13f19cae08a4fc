/** Finds the settings in force for a file: the nearest `.candor.json`, and an editor's over it. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import picomatch from 'picomatch';
import { messageOf, UserError } from '../errors.ts';
import {
  checkOverrides,
  DEFAULTS,
  withOverrides,
  type Overrides,
  type Settings,
} from '../settings.ts';
import { decode, isEncoding } from './source.ts';

export interface Configuration {
  readonly settings: Settings;
  excludes(path: string): boolean;
}

/**
 * Each folder is looked at once, so make another to see changes. `root` is what `exclude` is
 * relative to where there is no settings file.
 */
export function configurations(
  root: string,
  editor: Overrides = {},
): (path: string) => Configuration {
  const known = new Map<string, Configuration>();

  function ofFolder(folder: string): Configuration {
    let found = known.get(folder);
    if (found) return found;
    const file = join(folder, '.candor.json');
    if (existsSync(file)) found = configure(folder, [readOverrides(file), editor]);
    else found = dirname(folder) === folder ? configure(root, [editor]) : ofFolder(dirname(folder));
    known.set(folder, found);
    return found;
  }

  return (path) => ofFolder(dirname(path));
}

function readOverrides(file: string): Overrides {
  let value: unknown;
  try {
    value = JSON.parse(decode(readFileSync(file), 'utf-8').text);
  } catch (error) {
    throw new UserError(`${file} is not JSON in UTF-8: ${messageOf(error)}`);
  }
  return checkOverrides(value, file);
}

function configure(folder: string, layers: readonly Overrides[]): Configuration {
  const settings = layers.reduce(withOverrides, DEFAULTS);
  if (!isEncoding(settings.encoding)) {
    throw new UserError(`"encoding": there is no encoding called "${settings.encoding}"`);
  }
  // A pattern that names a folder covers all that is in it.
  const globs = settings.exclude.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]);
  const matches = picomatch(globs, { dot: true, nonegate: true });
  return {
    settings,
    excludes: (path) => globs.length > 0 && matches(relative(folder, path).replaceAll(sep, '/')),
  };
}
