/** The server's resident memory, with many files open, through a long day of editing. */
import { execFileSync } from 'node:child_process';
import { textAt, type Checkout } from './checkout.ts';
import { startClient } from './client.ts';
import { initialize, open, stop } from './session.ts';
import type { Row } from './timing.ts';

const FILES = 200;
const EDITS = 20_000;
/** Of keystrokes, which end in a save and a request for code actions. */
const BURST = 20;
const REPORTS = 4;

export async function* memory({ root, paths, samples: [sample] }: Checkout): AsyncGenerator<Row> {
  const client = startClient({ CANDOR_DEVICE: 'cpu' });
  const resident = (): string => {
    const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', `${client.child.pid}`]).toString();
    return `${((Number(kibibytes) * 1024) / 1e6).toFixed(0)} MB`;
  };
  await initialize(client, root);

  // A rewrite loads every model.
  const { end, tag } = sample.targets[0] ?? { end: 0, tag: 0 };
  const first = open(client, sample.path, sample.text);
  await first.edit({ start: end, end }, 'Renamed');
  await first.ask('textDocument/codeAction', tag);

  const others = paths.filter((path) => path !== sample.path && textAt(path).includes('/**\n'));
  const step = Math.max(1, Math.floor(others.length / (FILES - 1)));
  const files = [];
  for (const path of others.filter((_, at) => at % step === 0).slice(0, FILES - 1)) {
    const text = textAt(path);
    const buffer = open(client, path, text);
    await buffer.shows();
    const start = text.lastIndexOf('/**\n');
    files.push({
      buffer,
      prose: start + '/**'.length,
      code: text.indexOf('*/', start) + '*/'.length,
    });
  }

  yield [`Edits, with ${files.length + 1} files open`, 'Memory'];
  yield ['0', resident()];
  // In turn, each file's last doc comment gets a sentence, and its declaration an annotation.
  for (let burst = 1; burst <= EDITS / BURST; burst++) {
    const file = files[burst % files.length];
    if (!file) break;
    const isProse = Math.floor(burst / files.length) % 2 === 0;
    const words = (isProse ? ` Note ${burst} applies.` : ` @Note${burst}`).padEnd(BURST);
    const start = isProse ? file.prose : file.code;
    for (const [at, letter] of [...words].entries()) {
      await file.buffer.edit({ start: start + at, end: start + at }, letter);
    }
    if (isProse) file.code += BURST;
    await file.buffer.save();
    await file.buffer.ask('textDocument/codeAction', start);
    const edits = burst * BURST;
    if (edits % (EDITS / REPORTS) === 0) yield [edits.toLocaleString('en'), resident()];
  }
  await stop(client);
}
