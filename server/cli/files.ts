/** Reads a command's files under their settings, and says which it had to leave out. */
import { messageOf } from '../errors.ts';
import type { Settings } from '../settings.ts';
import type { Reader } from '../workspace/changes.ts';
import { configurations } from '../workspace/configuration.ts';
import { notInEncoding, readSource, type Source } from '../workspace/source.ts';
import { complain, shownPath } from './terminal.ts';

export class Files implements Reader {
  /** Some of the job was not done. */
  incomplete = false;
  private readonly configurationOf = configurations(process.cwd());

  settingsOf(path: string): Settings {
    return this.configurationOf(path).settings;
  }

  encodingOf(path: string): string {
    return this.settingsOf(path).encoding;
  }

  read(path: string): Source | undefined {
    const configuration = this.configurationOf(path);
    if (configuration.excludes(path)) return undefined;
    try {
      const source = readSource(path, configuration.settings.encoding);
      if (!source.clean) complain(`${shownPath(path)} may be misread: ${notInEncoding(source)}`);
      return source;
    } catch (error) {
      this.fail(path, 'was skipped', error);
      return undefined;
    }
  }

  fail(path: string, outcome: string, error: unknown): void {
    complain(`${shownPath(path)} ${outcome}: ${messageOf(error)}`);
    this.incomplete = true;
  }
}
