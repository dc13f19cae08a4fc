import { expect, test } from 'vitest';
import { parseDoc } from '../../server/doc/parse.ts';
import { modelRewrites, resultOf } from '../../server/stale/text/candidates.ts';
import { snippetPair } from '../../training/hatcup/updates.ts';
import { engine } from '../support/check.ts';
import { expectAgreesWithPyTorch } from '../support/reference.ts';

test('ONNX Runtime agrees with PyTorch at three lengths', () =>
  expectAgreesWithPyTorch('models/hatcup'));

async function likeliest(comment, before, after) {
  const pair = snippetPair(
    engine.parser,
    `/** ${comment} */${before}`,
    `/** ${comment} */${after}`,
  );
  const [unit] = parseDoc(pair.after.doc).units;
  const [best] = await modelRewrites(engine, unit, pair);
  return resultOf(unit, best.edits).join(' ');
}

test('it drops a clause that shares no word with the change', async () => {
  const rewritten = await likeliest(
    '@return the entry, or null if there is none',
    'Entry find(String key) { return entries.get(key); }',
    'Optional<Entry> find(String key) { return Optional.ofNullable(entries.get(key)); }',
  );
  expect(rewritten).toBe('the entry');
});

test('it answers where the body does not parse', async () => {
  const rewritten = await likeliest(
    'Returns the width.',
    'int getWidth() { return width; }',
    'int getHeight() { return height +; }',
  );
  expect(rewritten).toBe('returns the height .');
});
