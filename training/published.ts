/** The comment update sets of Panthaplackel, Li, Gligoric and Mooney, as one-method classes. */
import { join } from 'node:path';
import { gzippedLines } from './mining/corpus.ts';

/** A documented method before and after its change, as source text. */
export interface PublishedRow {
  readonly kind: string;
  readonly before: string;
  /** The new code under the old comment. */
  readonly stale: string;
  readonly after: string;
  /** Only the detection set has rows that are not. */
  readonly positive: boolean;
}

type Row = Record<'kind' | 'old_code' | 'new_code' | 'old_comment' | 'new_comment', string> & {
  stale: boolean | number;
};

export function documented(comment: string, code: string): string {
  return `/** ${comment.replaceAll('*/', '* /').replaceAll('\n', '\n * ')} */\n${code}`;
}

export async function publishedRows(folder: string, set: string): Promise<PublishedRow[]> {
  const rows: PublishedRow[] = [];
  for await (const line of gzippedLines(join(folder, `${set}.jsonl.gz`))) {
    const row = JSON.parse(line) as Row;
    rows.push({
      kind: row.kind,
      before: documented(row.old_comment, row.old_code),
      stale: documented(row.old_comment, row.new_code),
      after: documented(row.new_comment, row.new_code),
      positive: Boolean(row.stale),
    });
  }
  return rows;
}
