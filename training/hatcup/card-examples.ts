/** Prints the model card's table: HatCUP's answers to changes like those in its paper. */
import { parseDoc } from '../../server/doc/parse.ts';
import { renderEdits } from '../../server/doc/render.ts';
import { identifiersOf } from '../../server/java/code.ts';
import { modelRewrites } from '../../server/stale/text/candidates.ts';
import { applyEdits } from '../../server/text/edit.ts';
import { loadStrictEngine } from '../engine.ts';
import { snippetPair } from './updates.ts';

const CLEAN = 'StringBuilder out = new StringBuilder(line); trim(out); return out.toString();';
const CHANGES = [
  {
    change: 'A guard that returns null is added (figure 1)',
    comment: '@return the cleaned line',
    before: `String clean(String line) { ${CLEAN} }`,
    after: `String clean(String line) { if (line == null) return null; ${CLEAN} }`,
  },
  {
    change: 'A count becomes a list (figure 4, sample 1)',
    comment: 'Returns the number of open sessions.',
    before: 'int getOpenSessions() { return sessions.size(); }',
    after: 'List<Session> getOpenSessions() { return new ArrayList<>(sessions); }',
  },
  {
    change: 'A test changes under a comment that names the wrong class (figure 4, sample 2)',
    comment: 'Tests the defaults of {@link WriteOptions}.',
    before: 'void defaults() { ReadOptions o = ReadOptions.defaults(); check(0, o.getSize()); }',
    after: `void defaults() {
      ReadOptions o = ReadOptions.defaults().setPage(new Page());
      check(0, o.getPage().getLength());
    }`,
  },
  {
    change: 'A getter is renamed (section 2)',
    comment: 'Returns the width.',
    before: 'int getWidth() { return width; }',
    after: 'int getHeight() { return height; }',
  },
  {
    change: 'A method stops returning null',
    comment: '@return the entry, or null if there is none',
    before: 'Entry find(String key) { return entries.get(key); }',
    after: 'Optional<Entry> find(String key) { return Optional.ofNullable(entries.get(key)); }',
  },
];

const engine = await loadStrictEngine();
console.log('| Change | Old text | Likeliest rewrites |\n|---|---|---|');
for (const { change, comment, before, after } of CHANGES) {
  const pair = snippetPair(
    engine.parser,
    `/** ${comment} */${before}`,
    `/** ${comment} */${after}`,
  );
  const doc = pair?.after.doc && parseDoc(pair.after.doc);
  const unit = doc?.units[0];
  if (!pair || !doc || !unit) throw new Error(`${change}: the example does not parse`);
  const answers = (await modelRewrites(engine, unit, pair)).slice(0, 2).map((rewrite) => {
    const edits = renderEdits(doc, unit, rewrite.edits, identifiersOf(pair.after)) ?? [];
    return `\`${applyEdits(comment, edits, unit.start)}\` (${rewrite.probability.toFixed(2)})`;
  });
  console.log(`| ${change} | \`${comment}\` | ${answers.join('<br>')} |`);
}
