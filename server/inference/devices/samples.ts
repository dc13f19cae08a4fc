/** Work of every kind and of several sizes, to try a device on. */
import { subTokens } from '../../doc/edit-sequence.ts';
import { inputsOf } from '../../hatcup/inputs.ts';
import { loadParser } from '../../java/parser.ts';
import { DEFAULTS } from '../../settings.ts';
import { examine } from '../../stale/analyse.ts';
import type { Job } from '../calls.ts';

export type Sample = readonly [job: Job, args: readonly unknown[]];

const BEFORE = `class Box {
  /** Returns the min width of the box, or null if it is empty. */
  Integer getMinWidth() { return isEmpty() ? null : min; }
}`;
const AFTER = BEFORE.replace('getMin', 'getMax').replace(': min', ': max');
const WORDS = 'this is an ugly workaround for the parser and returns a list of rows'.split(' ');

function sentence(length: number, from = 0): string {
  return Array.from({ length }, (_, at) => WORDS[(from + at) % WORDS.length]).join(' ');
}

/** Those of one job come smallest first. */
export async function samples(): Promise<Sample[]> {
  const parser = await loadParser();
  const revision = { history: [parser.file(BEFORE)], file: parser.file(AFTER), settings: DEFAULTS };
  const sentences = (count: number): string[] =>
    Array.from({ length: count }, (_, at) => sentence(3 + (at % 17), at));
  return [
    ...[1, 64, 2048].map((count): Sample => ['debtProbabilities', [sentences(count)]]),
    ['debtKinds', [sentences(2)]],
    ['debtAttributions', [sentence(8), 'smoothGrad']],
    ['debtAttributions', [sentence(50), 'integratedGradients']],
    ...examine(parser, revision).suspects.flatMap(({ reading, features }): Sample[] => [
      ['proposeEdits', [inputsOf(parser, reading.unit, reading.pair), subTokens(reading.unit)]],
      ['staleProbabilities', [[features]]],
      ['rewriteProbabilities', [[features]]],
    ]),
  ];
}
