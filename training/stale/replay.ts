/** Runs the product over a repository's sample, and notes what it said beside what the authors did. */
import type { Finding, Rule } from '../../server/finding.ts';
import { DEFAULTS, withOverrides } from '../../server/settings.ts';
import { findStale } from '../../server/stale/analyse.ts';
import type { Engine } from '../../server/stale/engine.ts';
import { contains } from '../../server/text/span.ts';
import { same } from '../match.ts';
import type { MinedChange } from '../mining/corpus.ts';
import type { Repository } from '../repositories.ts';
import { findingsOn, firstFixes, wordsAfter } from './outcome.ts';
import { byFile, replayed } from './sample.ts';

/** What was said of a declaration or a unit, whatever the threshold. */
export interface Judged {
  readonly positive: boolean;
  /** The exact `stale/*` rules that flag it. */
  readonly rules: readonly Rule[];
  /** The detector's highest, or 0. */
  readonly confidence: number;
}

export interface JudgedUnit extends Judged {
  readonly kind: string;
  /** Whether the first fixes give the authors' words: the exact rules' alone, and all. */
  readonly mended: { readonly exact: boolean; readonly all: boolean };
  readonly offered: boolean;
  /** For reading errors. */
  readonly said?: { text: string; messages: string[]; fix?: string; truth: string };
}

export interface JudgedDeclaration extends Judged {
  readonly units: readonly JudgedUnit[];
  /** Only where there is something to read. */
  readonly change?: MinedChange;
}

export const NO_THRESHOLD = withOverrides(DEFAULTS, { thresholds: { 'stale/text': 0 } });
/** Below this, no useful threshold lies, and a rewrite is not worth its time. */
const WORTH_FIXING = 0.3;

export function judged(positive: boolean, findings: readonly Finding[]): Judged {
  const learned = findings.filter(({ rule }) => rule === 'stale/text');
  const rules = findings.filter((finding) => !learned.includes(finding)).map(({ rule }) => rule);
  const confidence = Math.max(0, ...learned.map((finding) => finding.confidence));
  return { positive, rules: [...new Set(rules)], confidence };
}

export async function* replay(
  engine: Engine,
  repository: Repository,
  changes: readonly MinedChange[],
): AsyncGenerator<JudgedDeclaration> {
  for await (const pair of replayed(engine.parser, repository, byFile(changes))) {
    const revision = { ...pair.revision, settings: NO_THRESHOLD };
    const { text } = revision.file;
    const all = await findStale(engine, revision, {
      fixesFor: ({ confidence }) => confidence >= WORTH_FIXING,
    });
    for (const declaration of pair.declarations) {
      const own = all.filter((f) => f.rule.startsWith('stale/') && contains(declaration, f));
      const units = declaration.units.map(({ unit, truth, positive }): JudgedUnit => {
        const findings = findingsOn(unit, own);
        const exact = findings.filter(({ rule }) => rule !== 'stale/text');
        const learned = findings.filter(({ rule }) => rule === 'stale/text');
        const mends = (some: readonly Finding[]): boolean =>
          positive && some.length > 0 && same(wordsAfter(text, unit, firstFixes(some)), truth);
        const said = {
          text: text.slice(unit.start, unit.end).replace(/\s+\*?\s*/g, ' '),
          messages: findings.map(({ message }) => message),
          fix: learned[0]?.fixes[0]?.title,
          truth: truth.join(' '),
        };
        return {
          ...judged(positive, findings),
          kind: unit.kind,
          mended: { exact: mends(exact), all: mends([...learned, ...exact]) },
          offered: said.fix !== undefined,
          said: positive || findings.length > 0 ? said : undefined,
        };
      });
      const verdict = judged(declaration.positive, own);
      const telling =
        verdict.positive || verdict.rules.length > 0 || verdict.confidence >= WORTH_FIXING;
      yield { ...verdict, units, change: telling ? declaration.change : undefined };
    }
  }
}
