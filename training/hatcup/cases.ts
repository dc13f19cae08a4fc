/** Stale units with their authors' new text, from the published sets and from mined history. */
import { createHash } from 'node:crypto';
import type { Pair } from '../../server/change/pairing.ts';
import { plainText, type Unit } from '../../server/doc/model.ts';
import { parseDoc } from '../../server/doc/parse.ts';
import type { Declaration } from '../../server/java/model.ts';
import type { JavaParser } from '../../server/java/parser.ts';
import { matchWords } from '../match.ts';
import { changedDocs, corpusFile } from '../mining/corpus.ts';
import { documented, publishedRows } from '../published.ts';
import { listRepositories } from '../repositories.ts';
import { identity } from './cleaning.ts';
import { snippetPair, updatesOf } from './updates.ts';

export interface Case {
  readonly kind: string;
  /** Absent where the published row does not parse, which counts as a miss. */
  readonly pair?: Pair;
  /** One, except for a published row that holds more than one sentence. */
  readonly units: readonly Unit[];
  readonly truth: readonly string[];
  /** The old and the new code, each under a comment of just these units. */
  readonly before: string;
  readonly stale: string;
}

export function unitsOf(snippet: string): readonly Unit[] {
  const text = snippet.slice(0, snippet.indexOf('*/', 3) + 2);
  return parseDoc({ style: 'doc', text, start: 0, end: text.length }).units;
}

export async function publishedCases(
  parser: JavaParser,
  folder: string,
  set: string,
): Promise<Case[]> {
  return (await publishedRows(folder, set)).map(({ kind, before, stale, after }) => {
    const pair = snippetPair(parser, before, stale);
    const units = pair?.after.doc ? parseDoc(pair.after.doc).units : unitsOf(stale);
    return { kind, pair, units, truth: unitsOf(after).flatMap(matchWords), before, stale };
  });
}

/** Drawn by hash, so that no large repository or sweeping commit is all of the sample. */
const UNITS_PER_REPOSITORY = 160;

/** Every kind of rewording counts, related to the code or not. Only duplicates are dropped. */
export async function minedCases(
  parser: JavaParser,
  corpus: string,
  split: string,
): Promise<Case[]> {
  const cases: Case[] = [];
  const seen = new Set<string>();
  for (const { name } of listRepositories('').filter((each) => each.split === split)) {
    const changes = [];
    for await (const change of changedDocs(corpusFile(corpus, name))) {
      changes.push({
        change,
        hash: createHash('sha1')
          .update(change.commit + change.before)
          .digest(),
      });
    }
    const enough = cases.length + UNITS_PER_REPOSITORY;
    for (const { change } of changes.sort((a, b) => a.hash.compare(b.hash))) {
      if (cases.length >= enough) break;
      for (const { pair, unit, reworded } of updatesOf(parser, change)) {
        const truth = matchWords(reworded);
        const key = `${identity({ unit, pair })}>${truth.join(' ')}`;
        if (seen.has(key) || !pair.before.doc) continue;
        seen.add(key);
        const words = plainText(parseDoc(pair.before.doc), unit.start, unit.end);
        const under = ({ file, start, end }: Declaration): string =>
          documented(words, file.text.slice(start, end));
        const [before, stale] = [under(pair.before), under(pair.after)];
        cases.push({ kind: unit.kind, pair, units: [unit], truth, before, stale });
      }
    }
  }
  return cases;
}
