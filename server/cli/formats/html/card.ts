/** One finding: debt as a heat map, and a stale comment beside the change and the rewrite. */
import { diffLines, diffWordsWithSpace } from 'diff';
import type { Explanation } from '../../../explain/explanation.ts';
import { heatOf } from '../../../explain/heat.ts';
import type { Fix } from '../../../finding.ts';
import { lineSpan, type Lines } from '../../../text/positions.ts';
import { startingIn, type Span } from '../../../text/span.ts';
import type { Entry } from '../entries.ts';
import { linesChanged } from '../fix-view.ts';
import { RULE_HELP } from '../rule-help.ts';
import { fixLine, sinceLine } from '../wording.ts';
import { markup, withCode, type Markup } from './markup.ts';

export interface Card extends Entry {
  readonly packageName: string;
  readonly explanation?: Explanation;
}

/** Lines of a long comment that are shown on each side of the finding, and of code around a change. */
const COMMENT_CONTEXT = 8;
const CODE_CONTEXT = 2;
/** Past this many changed lines, a method is as good as rewritten. */
const MAX_EDITS = 300;

export function card(entry: Card): Markup {
  const { rule, path, lines, message, severity, change, packageName, confidence } = entry;
  const [[fix], since] = [entry.fixes, sinceLine(entry)];
  const sure = confidence < 1 ? ` ${Math.round(100 * confidence)}%` : '';
  return markup`<article class="${severity}" data-rule="${rule}" data-package="${packageName}">
<h3>${withCode(message)}</h3>
<p class="place"><span class="rule" title="${RULE_HELP[rule][0]}">${rule}${sure}</span> ${path}:${lines.positionAt(entry.start).line + 1}</p>
${since && markup`<p class="place">${since}</p>`}
<div class="panes">${[
    pane(markup`Comment`, comment(entry)),
    change && pane(markup`Change of code`, codeChange(change.before, change.after)),
    fix && pane(withCode(fixLine(fix)), rewrite(lines, fix)),
  ]}</div>
</article>
`;
}

function pane(caption: Markup, content: readonly (Markup | string)[]): Markup {
  return markup`<figure><figcaption>${caption}</figcaption><pre dir="ltr">\n${content}</pre></figure>`;
}

/** Without the first line's indentation on every line. */
function outdent(text: string, first = text): string {
  const indent = /^[ \t]*/.exec(first)?.[0] ?? '';
  return (text === first ? text.slice(indent.length) : text).replaceAll(`\n${indent}`, '\n');
}

function comment(entry: Card): (Markup | string)[] {
  const { lines, sites, explanation } = entry;
  const text = lines.getText();
  const lineOf = (offset: number): number => lines.positionAt(offset).line;
  const [whole = entry] = sites;
  const shown = lineSpan(
    lines,
    Math.max(lineOf(whole.start), lineOf(entry.start) - COMMENT_CONTEXT),
    Math.min(lineOf(whole.end), lineOf(entry.end) + COMMENT_CONTEXT),
  );
  const heat = heatOf(explanation?.words ?? []);
  const warm = startingIn(explanation?.words ?? [], shown).flatMap((word) => {
    const kind = heat(word);
    return kind ? { ...word, kind, title: word.score.toFixed(2) } : [];
  });
  const marks: readonly (Span & { kind: string; title: string })[] =
    warm.length > 0 ? warm : [{ ...entry, kind: 'found', title: entry.rule }];
  const all = text.slice(shown.start, shown.end);
  const part = (start: number, end: number): string => outdent(text.slice(start, end), all);
  const first = shown.start + all.length - all.trimStart().length;
  return [
    ...marks.flatMap(({ start, end, kind, title }, at) => [
      part(marks[at - 1]?.end ?? first, start),
      markup`<mark class="${kind}" title="${title}">${part(start, end)}</mark>`,
    ]),
    part(marks.at(-1)?.end ?? first, shown.end),
  ];
}

function changed(part: { value: string; added: boolean; removed: boolean }): Markup | string {
  if (part.added) return markup`<ins>${part.value}</ins>`;
  return part.removed ? markup`<del>${part.value}</del>` : part.value;
}

function codeChange(before: string, after: string): (Markup | string)[] {
  const [old = '', current = ''] = [before, after].map((code) => `${outdent(code)}\n`);
  const options = { ignoreWhitespace: true, maxEditLength: MAX_EDITS };
  return (
    diffLines(old, current, options) ?? [{ value: current, added: true, removed: false }]
  ).map((part) => {
    const rows = part.value.split(/(?<=\n)/);
    if (!part.added && !part.removed && rows.length > 2 * CODE_CONTEXT + 1) {
      rows.splice(CODE_CONTEXT, rows.length - 2 * CODE_CONTEXT, '⋮\n');
    }
    return changed({ ...part, value: rows.join('') });
  });
}

function rewrite(lines: Lines, fix: Fix): (Markup | string)[] {
  const { before, after } = linesChanged(lines, fix);
  return diffWordsWithSpace(outdent(before), outdent(after)).map(changed);
}
