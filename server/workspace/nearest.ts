import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Gives, for a path, `read` of the nearest entry with this name in its folder or above. Each folder
 * is looked at once, so make another to see changes.
 */
export function nearest<Value>(
  name: string,
  read: (found: string) => Value,
): (path: string) => Value | undefined {
  const known = new Map<string, Value | undefined>();
  function from(folder: string): Value | undefined {
    if (!known.has(folder)) {
      const [file, parent] = [join(folder, name), dirname(folder)];
      known.set(
        folder,
        existsSync(file) ? read(file) : parent === folder ? undefined : from(parent),
      );
    }
    return known.get(folder);
  }
  return (path) => from(dirname(path));
}
