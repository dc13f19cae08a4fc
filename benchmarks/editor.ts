/** Times the server through its standard streams. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ATTRIBUTIONS_REQUEST } from '../protocol-ext/index.ts';
import { DEBOUNCE_MS } from '../server/lsp/methods/did-change.ts';
import type { Checkout, Sample } from './checkout.ts';
import { startClient } from './client.ts';
import { initialize, open, stop } from './session.ts';
import { median, percentile, timed, type Row } from './timing.ts';

const ROUNDS = 100;
/** Between opening a file and typing in it. */
const READING_MS = 2000;
const DEBT = '\n// This is an ugly workaround for a parser bug.\n';

/** To the first diagnostics, and to the first of a model. Nothing is kept from an earlier start. */
async function startTimes(root: string, { path, text }: Sample): Promise<number[]> {
  const start = performance.now();
  const client = startClient();
  await initialize(client, root);
  const buffer = open(client, path, `${text}\n${DEBT}`);
  const times = await Promise.all(
    ['', 'ugly'].map((words) => buffer.shows(words).then(() => performance.now() - start)),
  );
  await stop(client);
  return times;
}

async function jdtlsTime(): Promise<number> {
  const empty = mkdtempSync(join(tmpdir(), 'jdtls-'));
  const start = performance.now();
  const client = startClient({}, ['jdtls', '-data', join(empty, 'data')]);
  await initialize(client, join(empty, 'project'));
  const time = performance.now() - start;
  await stop(client);
  rmSync(empty, { recursive: true });
  return time;
}

export async function* starts({ root, samples }: Checkout, runs: number): AsyncGenerator<Row> {
  yield ['File', 'First diagnostics', "A model's first", 'jdtls answers `initialize`', 'Ratios'];
  for (const sample of samples) {
    const rounds: number[][] = [];
    while (rounds.length < runs)
      rounds.push([...(await startTimes(root, sample)), await jdtlsTime()]);
    const times = [0, 1, 2].map((at) => median(rounds.map((round) => round[at] ?? NaN)));
    const ratios = times.slice(0, 2).map((time) => ((times[2] ?? NaN) / time).toFixed(1));
    yield [sample.label, ...times.map((time) => `${time.toFixed(0)} ms`), ratios.join(', ')];
  }
}

const MEASURES = ['Keystroke to debt', 'Save to diagnostics', 'Code actions', 'Attributions'];

/** Each round writes a new comment, and then renames a parameter, saves and asks about its tag. */
async function editTimes(root: string, { path, text, targets }: Sample): Promise<number[][]> {
  const client = startClient({ CANDOR_DEVICE: 'cpu' });
  await initialize(client, root);
  const buffer = open(client, path, text);
  await setTimeout(READING_MS);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { end, tag } = targets[round % targets.length] ?? { end: 0, tag: 0 };
    const [suffix, comment] = [`Renamed${round}`, DEBT.replace('parser', 'x'.repeat(round + 1))];
    const typing = (words: string) => buffer.edit({ start: end, end }, words);
    const undo = (words: string) =>
      Promise.all([buffer.edit({ start: end, end: end + words.length }, ''), buffer.shows()]);

    const keystroke = await timed(() => Promise.all([typing(comment), buffer.shows('ugly')]));
    await undo(comment);
    await typing(suffix);
    rounds.push([
      keystroke - DEBOUNCE_MS,
      await timed(() => Promise.all([buffer.shows(suffix), buffer.save()])),
      await timed(() => buffer.ask('textDocument/codeAction', tag)),
      await timed(() => buffer.ask(ATTRIBUTIONS_REQUEST, tag)),
    ]);
    await undo(suffix);
  }
  await stop(client);
  return rounds;
}

export async function* editing({ root, samples }: Checkout): AsyncGenerator<Row> {
  yield ['Median / 95th percentile, in ms', ...MEASURES];
  for (const sample of samples) {
    const rounds = await editTimes(root, sample);
    const cells = MEASURES.map((_, at) => {
      const times = rounds.map((round) => round[at] ?? NaN);
      return [0.5, 0.95].map((share) => percentile(times, share).toFixed(1)).join(' / ');
    });
    yield [sample.label, ...cells];
  }
}
