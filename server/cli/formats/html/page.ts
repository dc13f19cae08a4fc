/** The report as one page, which loads nothing and runs only its own script. */
import { createHash } from 'node:crypto';
import { explainDebt } from '../../../debt/attributions.ts';
import { messageOf } from '../../../errors.ts';
import { commentOf, isDebt } from '../../../finding.ts';
import { VERSION } from '../../../installation.ts';
import { findComments } from '../../../java/lexer.ts';
import { packageOf } from '../../../java/type-names.ts';
import { groupBy, memo } from '../../../text/collections.ts';
import type { Lines } from '../../../text/positions.ts';
import { firstFrom } from '../../../text/span.ts';
import { models } from '../../engine.ts';
import type { Outcome } from '../../report.ts';
import { complain } from '../../terminal.ts';
import { capitalised } from '../../../text/words.ts';
import { entriesOf, type Entry } from '../entries.ts';
import { summaryOf } from '../wording.ts';
import { card, type Card } from './card.ts';
import { markup, withCode, type Markup } from './markup.ts';
import STYLE from './page.css' with { type: 'text' };
import SCRIPT from './filters.js' with { type: 'text' };

const commentsIn = memo((lines: Lines) => findComments(lines.getText()));

async function cardOf(entry: Entry): Promise<Card> {
  const packageName = packageOf(entry.lines.getText()) ?? '(no package)';
  const comments = isDebt(entry.rule) ? commentsIn(entry.lines) : [];
  const comment = comments[firstFrom(comments, commentOf(entry))];
  const explanation = await (comment && explainDebt(comment, models, 'integratedGradients'))?.catch(
    (error: unknown) => void complain(`${messageOf(error)}. There are no heat maps.`),
  );
  return { ...entry, packageName, explanation };
}

export async function htmlReport(outcome: Outcome): Promise<string> {
  const cards = await Promise.all(entriesOf(outcome).map(cardOf));
  const hash = (source: string): string =>
    `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
  const policy = `default-src 'none'; style-src ${hash(STYLE)}; script-src ${hash(SCRIPT)}`;
  const warning = outcome.complete ? '' : ' Some of the job could not be done.';
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Candor ${VERSION}">
<title>Candor report</title>
<style>${{ source: STYLE }}</style>
<h1>Candor report</h1>
<p>${withCode(summaryOf(outcome) + warning)}</p>
${debtTable(cards.filter(({ rule }) => isDebt(rule)))}
<h2>Findings</h2>
<form>
${choice(
  'rule',
  'Rule',
  groupBy(cards, ({ rule }) => rule),
)}
${choice(
  'package',
  'Package',
  groupBy(cards, ({ packageName }) => packageName),
)}
<label>Text <input name="text" type="search"></label>
<output name="count"></output>
</form>
<main>
${cards.map(card)}</main>
<script type="module">${{ source: SCRIPT }}</script>
</html>
`.source;
}

function choice(name: string, label: string, groups: ReadonlyMap<string, unknown[]>): Markup {
  const options = [...groups.keys()]
    .sort()
    .map((key) => markup`<option value="${key}">${key} (${groups.get(key)?.length})</option>`);
  return markup`<label>${label} <select name="${name}"><option value="">All</option>${options}</select></label>`;
}

/** The packages with the most come first. */
function debtTable(debts: readonly Card[]): Markup | undefined {
  const kindOf = ({ kind }: Card): string => (kind ? capitalised(kind) : 'Unknown kind');
  const kinds = [...new Set(debts.map(kindOf))].sort();
  const packages = [...groupBy(debts, ({ packageName }) => packageName)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const most = packages[0]?.[1].length;
  if (most === undefined) return undefined;
  const rows = packages.map(([name, own]) => {
    const byKind = groupBy(own, kindOf);
    const cells = kinds.map((kind) => markup`<td>${byKind.get(kind)?.length}</td>`);
    const bar = markup`<meter max="${most}" value="${own.length}"></meter>`;
    return markup`<tr><th scope="row">${name}</th>${cells}<td>${own.length}</td><td>${bar}</td></tr>\n`;
  });
  const heads = [...kinds, 'All', ''].map((kind) => markup`<th scope="col">${kind}</th>`);
  return markup`<h2>Debt by package</h2>
<div class="table"><table><thead><tr><th scope="col">Package</th>${heads}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}
