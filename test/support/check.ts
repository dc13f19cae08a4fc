import { expect } from 'vitest';
import { codeTokens } from '../../server/java/lexer.ts';
import { DEFAULTS } from '../../server/settings.ts';
import { findStale } from '../../server/stale/analyse.ts';
import { afterSave } from '../../server/stale/baselines.ts';
import { fixAll } from '../../server/stale/fix-all.ts';
import { loadStrictEngine } from '../../training/engine.ts';

export const engine = await loadStrictEngine();
export const { parser } = engine;

/** Each key must be in the text, and is replaced wherever it stands. */
export function edited(text, replacements = {}) {
  return Object.entries(replacements).reduce((result, [from, to]) => {
    expect(result).toContain(from);
    return result.replaceAll(from, () => to);
  }, text);
}

export const inClass = (members) => `class A {\n${members}\n}\n`;

const code = (text) => codeTokens(text, { start: 0, end: text.length }).map((token) => token.text);

/**
 * `saves` (or one `change`) edit the text in turn; with neither, it is scanned as it stands.
 * `findings` are all of them, each as `rule underlined text`. `safe` is what the safe fixes
 * replace, and `suggested` what the best suggestions then replace. All holds under CRLF too.
 */
export async function check(before, { change, saves = change ? [change] : [], ...expected }) {
  const versions = saves.reduce((all, save) => [...all, edited(all.at(-1), save)], [before]);
  const safe = edited(versions.at(-1), expected.safe);
  const suggested = edited(safe, expected.suggested);
  for (const lineEnd of ['\n', '\r\n']) {
    const written = (text) => text.replaceAll('\n', lineEnd);
    const files = versions.slice(1).map((text) => parser.file(written(text)));
    const history = files.reduce(afterSave, saves.length > 0 ? [parser.file(before)] : []);
    const text = written(versions.at(-1));
    const revision = { history, file: parser.file(text), settings: DEFAULTS };
    const findings = await findStale(engine, revision);
    expect(findings.map(({ rule, start, end }) => `${rule} ${text.slice(start, end)}`)).toEqual(
      expected.findings ?? [],
    );
    if (expected.message) expect(findings[0].message).toBe(expected.message);
    expect((await fixAll(engine, revision)).text).toBe(written(safe));
    expect((await fixAll(engine, revision, { suggestions: true })).text).toBe(written(suggested));
    expect(code(suggested)).toEqual(code(text));
  }
}
