import { dirname } from 'node:path';
import stringWidth from 'fast-string-width';
import type { AttributionMethod } from '../../../protocol-ext/index.ts';
import { explainDebt } from '../../debt/attributions.ts';
import { UserError } from '../../errors.ts';
import { asAttributions, type Explanation } from '../../explain/explanation.ts';
import { heatOf } from '../../explain/heat.ts';
import { findComments } from '../../java/lexer.ts';
import { explainStale } from '../../stale/text/attributions.ts';
import { headline, scoreLines } from '../../explain/summary.ts';
import { lineSpan, linesOf, type Lines } from '../../text/positions.ts';
import { startingIn, touches } from '../../text/span.ts';
import { committedText } from '../../workspace/changes.ts';
import { targetOf } from '../../workspace/discovery.ts';
import { baseCommit, NoHistory, repositoryRoot } from '../../workspace/repository.ts';
import type { Source } from '../../workspace/source.ts';
import { loadEngine } from '../engine.ts';
import { Files } from '../files.ts';
import { asJson, colours, print, printable } from '../terminal.ts';
import { gutter, shown } from '../formats/text.ts';

export interface ExplainOptions {
  readonly method: AttributionMethod;
  readonly format: string;
  readonly base?: string;
}

export async function explain(
  place: string,
  { method, format, base }: ExplainOptions,
): Promise<void> {
  // A finding's `FILE:LINE:COLUMN:` can be pasted as it is.
  const [, path, line, column] = /^(.+?):([1-9]\d*)(?::([1-9]\d*))?:?$/s.exec(place) ?? [];
  if (path === undefined) throw new UserError(`"${place}" is not FILE:LINE`);
  const target = targetOf(path);
  const files = new Files();
  const source = target.isFolder ? undefined : files.read(target.path);
  if (!source) throw new UserError(`${path} is a folder, is excluded, or cannot be read`);

  const lines = linesOf(source.text);
  const whole = lineSpan(lines, Number(line) - 1);
  const from = { ...whole, start: Math.min(whole.end, whole.start + Number(column ?? 1) - 1) };
  const exists = Number(line) <= lines.lineCount;
  const comment = findComments(source.text).find((each) => exists && touches(each, from));
  if (!comment) throw new UserError(`there is no comment at ${place}`);

  const before = await textAtBase(source, base).catch((error: unknown) => {
    // Debt is explained outside git too.
    if (base !== undefined || !(error instanceof NoHistory)) throw error;
  });
  const engine = await loadEngine();
  const revision =
    before === undefined || before === source.text
      ? undefined
      : {
          history: [engine.parser.file(before)],
          file: engine.parser.file(source.text),
          settings: files.settingsOf(source.path),
        };
  const explanation =
    (revision && (await explainStale(engine, revision, from))) ??
    (await explainDebt(comment, engine.models, method));
  if (!explanation) throw new UserError(`the comment at ${place} has no prose to explain`);

  const attributions = asAttributions(lines, explanation);
  if (format === 'json') return print(asJson(attributions));
  const words = scoreLines(attributions).map((row) => `   ${printable(row)}`);
  const map = heatMap(lines, source.text, explanation);
  print([...map, '', headline(attributions), ...words, ''].join('\n'));
}

async function textAtBase(
  { path, text, encoding }: Source,
  base?: string,
): Promise<string | undefined> {
  const commit = await baseCommit(await repositoryRoot(dirname(path)), base);
  return commit && committedText(path, text, commit, encoding);
}

/** The marks say it without colour. */
const HEAT = {
  hot: { mark: '█', paint: (word: string) => colours.bgRed(colours.whiteBright(word)) },
  warm: { mark: '▓', paint: (word: string) => colours.bgYellow(colours.black(word)) },
  mild: { mark: '░', paint: colours.yellow },
};

function heatMap(lines: Lines, text: string, { start, end, words }: Explanation): string[] {
  const heatAt = heatOf(words);
  const rows = [];
  for (let line = lines.positionAt(start).line; line <= lines.positionAt(end).line; line++) {
    const span = lineSpan(lines, line);
    let [painted, marks, position] = ['', '', span.start];
    for (const token of startingIn(words, span)) {
      const name = heatAt(token);
      if (!name) continue;
      const heat = HEAT[name];
      const gap = shown(text.slice(position, token.start));
      const word = shown(text.slice(token.start, (position = token.end)));
      painted += gap + heat.paint(word);
      marks += ' '.repeat(stringWidth(gap)) + heat.mark.repeat(stringWidth(word));
    }
    painted += shown(text.slice(position, span.end));
    rows.push(`${gutter(line)} ${colours.isColorSupported ? painted : printable(painted)}`);
    if (marks !== '' && !colours.isColorSupported) rows.push(`${gutter(undefined)} ${marks}`);
  }
  return rows;
}
