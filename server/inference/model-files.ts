import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Reads one file of a model, and refuses one that is not what the manifest says was exported. */
export function readModelFile(folder: string, name: string): Buffer {
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')) as {
    sha256: Record<string, string>;
  };
  const bytes = readFileSync(join(folder, name));
  if (createHash('sha256').update(bytes).digest('hex') !== manifest.sha256[name]) {
    throw new Error(`${join(folder, name)} does not match its checksum`);
  }
  return bytes;
}

export function readVocabulary(folder: string): unknown {
  return JSON.parse(readModelFile(folder, 'vocabulary.json').toString());
}
