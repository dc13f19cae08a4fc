/** The replay's figures, as Markdown. */
import { groupBy } from '../../server/text/collections.ts';
import { proportion } from '../proportion.ts';
import type { Judged, JudgedDeclaration, JudgedUnit } from './replay.ts';

export function scoreOf({ rules, confidence }: Judged): number {
  return rules.length > 0 ? 1 : confidence;
}

export interface Point {
  readonly threshold: number;
  readonly hits: number;
  readonly flagged: number;
}

/** From the highest threshold down, a point for each that flags more. */
export function curve(items: readonly Judged[]): Point[] {
  const sorted = items.filter((item) => scoreOf(item) > 0).sort((a, b) => scoreOf(b) - scoreOf(a));
  let hits = 0;
  return sorted
    .map((item, at) => ({
      threshold: scoreOf(item),
      hits: (hits += +item.positive),
      flagged: at + 1,
    }))
    .filter(({ threshold }, at, all) => threshold !== all[at + 1]?.threshold);
}

export function positives(items: readonly Judged[]): number {
  return items.filter(({ positive }) => positive).length;
}

/** The threshold with the best F1, were there as many negatives as positives. */
export function balancedThreshold(items: readonly Judged[]): number {
  const all = positives(items);
  const f1 = ({ hits, flagged }: Point): number =>
    (2 * hits) / (all + hits + ((flagged - hits) * all) / (items.length - all));
  return curve(items).reduce((best, point) => (f1(point) > f1(best) ? point : best)).threshold;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`;
  return [header, header.map(() => '---'), ...rows].map(line).join('');
}

function detection<Item extends Judged>(
  label: string,
  items: readonly Item[],
  flags: (item: Item) => boolean,
): string[] {
  const flagged = items.filter(flags);
  const hits = positives(flagged);
  return [label, proportion(hits, flagged.length), proportion(hits, positives(items))];
}

function fixes(units: readonly JudgedUnit[], threshold: number): string {
  const isLearned = ({ confidence }: JudgedUnit): boolean => confidence >= threshold;
  const flagged = units.filter((unit) => unit.positive && scoreOf(unit) >= threshold);
  const accuracy = (label: string, some: readonly JudgedUnit[]): string[] => {
    const right = some.filter((unit) => unit.mended[isLearned(unit) ? 'all' : 'exact']);
    return [label, proportion(right.length, some.length)];
  };
  const learned = flagged.filter(isLearned);
  return table(
    ['Flagged, positive units', 'Fix accuracy'],
    [
      accuracy('All', flagged),
      accuracy('`stale/text`', learned),
      accuracy(
        '`stale/text` with a fix',
        learned.filter(({ offered }) => offered),
      ),
    ],
  );
}

function calibration(units: readonly JudgedUnit[]): string {
  const scored = units.filter(({ confidence, rules }) => confidence > 0 && rules.length === 0);
  const bands = groupBy(scored, ({ confidence }) => Math.floor(5 * confidence) / 5);
  return table(
    ['Confidence from', 'Units changed by their authors'],
    [...bands]
      .sort()
      .map(([from, some]) => [String(from), proportion(positives(some), some.length)]),
  );
}

export function figures(declarations: readonly JudgedDeclaration[], threshold: number): string {
  const units = declarations.flatMap((declaration) => declaration.units);
  const unruled = declarations.filter(({ rules }) => rules.length === 0);
  const from = (least: number) => (item: Judged) => scoreOf(item) >= least;
  const rules = [...new Set(declarations.flatMap((each) => each.rules))].sort();
  const scores = ['Precision', 'Recall'];
  const byKind = [...groupBy(units, ({ kind }) => kind)].sort(([a], [b]) => (a < b ? -1 : 1));
  return [
    `Positive declarations: ${proportion(positives(declarations), declarations.length)}\n`,
    table(
      ['Declarations', ...scores],
      [
        detection('All `stale/*`', declarations, from(threshold)),
        detection('The exact rules', declarations, from(1)),
        ...rules.map((rule) =>
          detection(`\`${rule}\``, declarations, (d) => d.rules.includes(rule)),
        ),
        detection('`stale/text`, where no exact rule flags', unruled, from(threshold)),
      ],
    ),
    table(
      ['Units', ...scores],
      [['all', units] as const, ...byKind].map(([kind, some]) =>
        detection(kind, some, from(threshold)),
      ),
    ),
    fixes(units, threshold),
    table(
      ['Threshold', ...scores, 'Precision of `stale/text`'],
      [0.3, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.8].map((least) => [
        ...detection(String(least), declarations, from(least)),
        detection('', unruled, from(least))[1] ?? '',
      ]),
    ),
    calibration(units),
  ].join('\n');
}
