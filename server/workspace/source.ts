/** Java files on disk, as text and back. */
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import iconv from 'iconv-lite';
import { messageOf, UserError } from '../errors.ts';
import { excessOf, MAX_FILE_SIZE, TOO_LARGE } from '../java/limits.ts';
import { replaceFile } from './replace.ts';

export interface Source {
  readonly path: string;
  readonly encoding: string;
  /** The byte order mark, or nothing. Editors do not count it, so `text` is without it. */
  readonly mark: string;
  readonly text: string;
  /** False where some bytes mean nothing in the encoding, and so are missing from the text. */
  readonly clean: boolean;
}

export function decode(bytes: Buffer, encoding: string): Pick<Source, 'mark' | 'text'> {
  const whole = iconv.decode(bytes, encoding, { stripBOM: false });
  const mark = whole.startsWith('\uFEFF') ? '\uFEFF' : '';
  return { mark, text: whole.slice(mark.length) };
}

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

function encode({ mark, encoding }: Pick<Source, 'mark' | 'encoding'>, text: string): Buffer {
  return Buffer.from(iconv.encode(mark + text, encoding, { addBOM: false }));
}

export function readJson(file: string): unknown {
  try {
    return JSON.parse(decode(readFileSync(file), 'utf-8').text);
  } catch (error) {
    throw new UserError(`${file} is not JSON in UTF-8: ${messageOf(error)}`);
  }
}

/** From the disk, unless its bytes are `stored` elsewhere. */
export function readSource(path: string, encoding: string, stored?: Buffer): Source {
  if ((stored?.length ?? statSync(path).size) > MAX_FILE_SIZE) throw new UserError(TOO_LARGE);
  const bytes = stored ?? readFileSync(path);
  const { mark, text } = decode(bytes, encoding);
  const excess = excessOf(text);
  if (excess !== undefined) throw new UserError(excess);
  const clean = !text.includes('\uFFFD') || encode({ mark, encoding }, text).equals(bytes);
  return { path, encoding, mark, text, clean };
}

export interface Reader {
  /** Nothing, for a file that cannot be read. */
  peek(path: string, stored?: Buffer): Source | undefined;
}

/** For a file that the user did not ask about, and would not want to hear of. */
export function peekSource(...args: Parameters<typeof readSource>): Source | undefined {
  try {
    return readSource(...args);
  } catch {
    return undefined;
  }
}

export function notInEncoding({ encoding }: Source): string {
  return `it is not valid ${encoding}; set "encoding" in .candor.json`;
}

/** Replaces a file at one stroke, unless that could lose a byte that is in it now. */
export function writeSource(source: Source, text: string): void {
  if (!source.clean) throw new UserError(notInEncoding(source));
  const bytes = encode(source, text);
  if (decode(bytes, source.encoding).text !== text) {
    throw new UserError(`the fix cannot be written in ${source.encoding}`);
  }
  accessSync(source.path, constants.W_OK);
  replaceFile(source.path, bytes, () => {
    if (readFileSync(source.path).equals(encode(source, source.text))) return;
    throw new UserError(`it changed meanwhile, or would not survive as ${source.encoding}`);
  });
}
