/** Reads a command's files under their settings, and says what it had to leave out. */
import { messageOf } from '../errors.ts';
import type { Rule } from '../finding.ts';
import type { Settings } from '../settings.ts';
import { acceptances } from '../workspace/accepted.ts';
import { configurations } from '../workspace/configuration.ts';
import { notInEncoding, peekSource, readSource, type Source } from '../workspace/source.ts';
import { proposeDevice } from './engine.ts';
import { complain, shownPath } from './terminal.ts';

export class Files {
  /** Some file was not read, or not written. */
  incomplete = false;
  /** The rules whose model failed. */
  readonly failedRules = new Set<Rule>();
  readonly acceptedIn = acceptances();
  readonly warn = complain;
  private readonly configurationOf = configurations(process.cwd());

  settingsOf(path: string): Settings {
    const { settings } = this.configurationOf(path);
    proposeDevice(settings.device);
    return settings;
  }

  encodingOf(path: string): string {
    return this.settingsOf(path).encoding;
  }

  peek(path: string, stored?: Buffer): Source | undefined {
    return peekSource(path, this.encodingOf(path), stored);
  }

  excludes(path: string): boolean {
    return this.configurationOf(path).excludes(path);
  }

  /** Nothing, for a file that is excluded or cannot be read. */
  read(path: string, stored?: Buffer): Source | undefined {
    if (this.excludes(path)) return undefined;
    try {
      const source = readSource(path, this.encodingOf(path), stored);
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
