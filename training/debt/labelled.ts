/** Reads the published sets of labelled comments, each from its own format. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { findComments, type Comment } from '../../server/java/lexer.ts';

export interface LabelledComment {
  readonly source: 'maldonado' | 'guo' | 'hdu';
  readonly project: string;
  readonly comment: Comment;
  readonly debt: boolean;
  /** Only in Maldonado's rows: the kind of debt, and by its absence, the label before correction. */
  readonly kind?: string;
}

/** The sets keep a comment on one line, with its margins in the text. This puts its lines back. */
function restore(flat: string): Comment {
  const text = flat.trim();
  const lines = text.startsWith('/*')
    ? text.replace(/\s\*(?=\s)/g, '\n *')
    : `//${text.replace(/^\/+/, '').replace(/(?<!:)\/\/+/g, '\n//')}`;
  return findComments(lines)[0] ?? { style: 'line', text: '//', start: 0, end: 2 };
}

function kindOf(classification: string): string | undefined {
  if (classification === 'WITHOUT_CLASSIFICATION') return undefined;
  return classification === 'IMPLEMENTATION' ? 'requirement' : classification.toLowerCase();
}

/** Maldonado's rows, with the labels as Yu, Fahid, Tu and Menzies corrected them. */
function maldonado(data: string): LabelledComment[] {
  const folder = join(data, 'jitterbug/new_data/corrected');
  return readdirSync(folder).flatMap((file) =>
    parse<Record<'Abstract' | 'label' | 'classification', string>>(
      readFileSync(join(folder, file)),
      {
        columns: true,
      },
    ).map((row) => ({
      source: 'maldonado' as const,
      project: basename(file, '.csv'),
      comment: restore(row.Abstract),
      debt: row.label === 'yes',
      kind: kindOf(row.classification),
    })),
  );
}

function guo(data: string): LabelledComment[] {
  const folder = join(data, 'guo/dataset');
  const lines = (file: string): string[] =>
    readFileSync(join(folder, file), 'utf8').trimEnd().split('\n');
  return readdirSync(folder).flatMap((file) => {
    const project = /^data--(.+)\.txt$/.exec(file)?.[1];
    if (project === undefined) return [];
    const labels = lines(`label--${project}.txt`);
    return lines(file).map((line, row) => ({
      source: 'guo' as const,
      project,
      comment: restore(line),
      debt: labels[row]?.trim() === 'positive',
    }));
  });
}

async function hdu(data: string): Promise<LabelledComment[]> {
  const [header = [], ...rows] = await readSheet(join(data, 'hdu/manual check/Gold Standard.xlsx'));
  return rows.map((row) => ({
    source: 'hdu',
    project: 'hdu',
    comment: restore(String(row[header.indexOf('comment')])),
    debt: row[header.indexOf('label')] === 1,
  }));
}

export async function labelledComments(data: string): Promise<LabelledComment[]> {
  return [...maldonado(data), ...guo(data), ...(await hdu(data))];
}

/** Guo's projects that choose the epoch and the threshold, and those that are only reported. */
const VALID = new Set(['Dubbo', 'Groovy', 'Tomcat']);
const TEST = new Set(['Gradle', 'Maven', 'Storm', 'Zookeeper']);

export function splitOf({ project }: LabelledComment): 'train' | 'valid' | 'test' {
  return VALID.has(project) ? 'valid' : TEST.has(project) ? 'test' : 'train';
}
