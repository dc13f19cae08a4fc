/** The file in which a team keeps the findings that it has said no to. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { messageOf, UserError } from '../errors.ts';
import type { Finding } from '../finding.ts';
import type { Accepted } from '../silence/filter.ts';
import { groupBy } from '../text/collections.ts';
import { pathFrom } from './discovery.ts';
import { nearest } from './nearest.ts';
import { replaceFile } from './replace.ts';
import { readJson } from './source.ts';

export const ACCEPTED_FILE = '.candor-accepted.json';
const VERSION = 1;
const MAX_ABOUT = 80;

/** `about` is for people. What else they add to an entry is kept. */
const ENTRY = v.looseObject({
  path: v.string(),
  rule: v.string(),
  about: v.string(),
  digest: v.string(),
});
const CONTENT = v.strictObject({ version: v.literal(VERSION), accepted: v.array(ENTRY) });
type Entry = v.InferOutput<typeof ENTRY>;

function readEntries(file: string): Entry[] {
  const content = readJson(file);
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), content)) {
    throw new UserError(`${file} is of version ${content.version}, and needs a newer Candor`);
  }
  const { success, output, issues } = v.safeParse(CONTENT, content);
  if (success) return output.accepted;
  throw new UserError(
    `${file} is damaged at "${v.getDotPath(issues[0]) ?? ''}": ${issues[0].message}`,
  );
}

/** Reads each file once, so make another to see changes. */
export function acceptances(): (path: string) => Accepted {
  const fileFor = nearest(ACCEPTED_FILE, (file) => ({
    folder: dirname(file),
    byPath: groupBy(readEntries(file), ({ path }) => path),
  }));
  return (path) => {
    const found = fileFor(path);
    return new Set(found?.byPath.get(pathFrom(found.folder, path))?.map(({ digest }) => digest));
  };
}

export interface Acceptance extends Pick<Finding, 'rule' | 'subject'> {
  /** Absolute. */
  readonly path: string;
  readonly digest: string;
}

/**
 * Adds to the nearest file, or else starts one at the top of the git repository, or else in
 * `root`. Gives the files that it wrote.
 */
export function accept(findings: readonly Acceptance[], root: string): string[] {
  const [present, top] = [nearest(ACCEPTED_FILE, dirname), nearest('.git', dirname)];
  const inRoot = (path: string): string =>
    pathFrom(root, path).startsWith('../') ? dirname(path) : root;
  const byFolder = groupBy(findings, ({ path }) => present(path) ?? top(path) ?? inRoot(path));
  return [...byFolder].map(([folder, own]) => {
    const file = join(folder, ACCEPTED_FILE);
    const added = own.map(({ path, rule, subject, digest }) => ({
      path: pathFrom(folder, path),
      rule,
      about: [...subject].slice(0, MAX_ABOUT).join(''),
      digest,
    }));
    const content = written([...added, ...(existsSync(file) ? readEntries(file) : [])]);
    try {
      replaceFile(file, content);
    } catch (error) {
      throw new UserError(`${file} was not changed: ${messageOf(error)}`);
    }
    return file;
  });
}

/** Sorted, an entry to a line, so that two branches' additions seldom conflict. */
function written(entries: readonly Entry[]): string {
  const distinct = new Map(entries.map((entry) => [`${entry.path}\0${entry.digest}`, entry]));
  const lines = [...distinct.values()].map((entry) => `    ${JSON.stringify(entry)}`).sort();
  return `{\n  "version": ${VERSION},\n  "accepted": [\n${lines.join(',\n')}\n  ]\n}\n`;
}
