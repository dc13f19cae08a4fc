/** Which deleted file a new one was. Git pairs only files in its index; an IDE's move may not be. */
import { bestPairs, groupBy, overlap } from '../text/collections.ts';

/** As git's default. */
const LEAST_SIMILARITY = 0.5;
/** A line in more files than this points to none of them, and looking at all would be quadratic. */
const MAX_SHARERS = 20;

/** Without the licence, imports and braces, which unrelated files share. */
function tellingLines(text: string): Set<string> {
  const lines = text.slice(Math.max(0, text.search(/^package\s/m))).split(/[\r\n]+/);
  return new Set(
    lines
      .map((line) => line.trim())
      .filter((line) => /[\p{L}\p{N}]/u.test(line) && !/^(?:import|package)\s/.test(line)),
  );
}

/** Both arguments map a path to its text. The result maps an added path to a deleted one. */
export function matchRenames(
  added: ReadonlyMap<string, string>,
  deleted: ReadonlyMap<string, string>,
): Map<string, string> {
  const olds = [...deleted].map(([path, text]) => ({ path, lines: tellingLines(text) }));
  const sharers = groupBy(
    olds.flatMap((old) => [...old.lines].map((line) => ({ line, old }))),
    ({ line }) => line,
  );
  const candidates = [...added].flatMap(([path, text]) => {
    const lines = tellingLines(text);
    const related = [...lines].flatMap((line) => {
      const holders = sharers.get(line) ?? [];
      return holders.length > MAX_SHARERS ? [] : holders.map(({ old }) => old);
    });
    return [...new Set(related)]
      .map((old) => ({ a: path, b: old.path, score: overlap(lines, old.lines) }))
      .filter(({ score }) => score >= LEAST_SIMILARITY);
  });
  return bestPairs(candidates);
}
