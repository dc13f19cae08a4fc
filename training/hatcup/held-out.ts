import { parseDoc } from '../../server/doc/parse.ts';
import type { JavaParser } from '../../server/java/parser.ts';
import { publishedRows } from '../published.ts';
import { identity } from './cleaning.ts';
import { snippetPair } from './updates.ts';

/** The identity of every unit in a published set. No model may learn from one. */
export async function publishedIdentities(
  parser: JavaParser,
  folder: string,
): Promise<Set<string>> {
  const found = new Set<string>();
  for (const set of ['update-valid', 'update-test', 'update-test-clean', 'detect-test']) {
    for (const row of await publishedRows(folder, set)) {
      const pair = snippetPair(parser, row.before, row.stale);
      if (!pair?.before.doc) continue;
      for (const unit of parseDoc(pair.before.doc).units) found.add(identity({ unit, pair }));
    }
  }
  return found;
}
