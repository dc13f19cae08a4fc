/** Rewrites of a unit that follow from the code diff alone, and how strong the evidence is. */
import type { Pair } from '../change/pairing.ts';
import { replacementsOf, type Replacement } from '../change/replacements.ts';
import type { Unit } from '../doc/model.ts';
import type { TokenEdit, Word } from '../doc/token-edit.ts';
import { tokensOf } from '../java/code.ts';
import { ancestry } from '../java/exceptions.ts';
import type { Declaration } from '../java/model.ts';
import { memo } from '../text/collections.ts';
import { stem } from '../text/stems.ts';
import { isCapitalised, isWord, partsOf } from '../text/words.ts';
import { echoesOf, type Echo } from './echoes.ts';

export interface Evidence extends Echo {
  readonly replacement: Replacement;
  /** From 0 to 1. */
  readonly strength: number;
}

/**
 * Log-odds that authors change an echo. They are rounded from a logistic regression over the
 * echoes in the validation repositories, at their natural rate.
 */
const WEIGHTS = {
  bias: -0.5,
  form: { identifier: 0.5, phrase: 0.2, word: 0.2, part: -0.2, inside: -1 },
  site: {
    name: 0.5,
    result: 0,
    parameter: 0.4,
    parameterType: -0.7,
    thrown: 0.5,
    literal: 0.3,
    body: -1.2,
  },
  /** The unit is the tag for the very parameter or result that changed. */
  ownTag: 0.4,
  otherParameterTag: -0.4,
  inCode: 0.8,
  namesShareAWord: 0.4,
  oldWordsRemain: -1.6,
  alreadySaid: -0.5,
  onlyAdds: -1.5,
};

/** An edit joins the rewrite if its evidence is this share of the strongest. */
const COMPANION = 0.6;

const vocabulary = memo((declaration: Declaration) => {
  const tokens = tokensOf(declaration).filter(({ kind }) => kind !== 'symbol');
  const header = tokens.filter(({ start }) => start < declaration.bodyStart);
  const stems = (some: typeof tokens): Set<string> =>
    new Set(some.flatMap(({ text }) => partsOf(text).map(stem)));
  return {
    names: new Set(tokens.map(({ text }) => text)),
    all: stems(tokens),
    header: stems(header),
  };
});

function phrase(parts: readonly string[]): string {
  return ` ${parts.map(stem).join(' ')} `;
}

const wholePhrase = memo(({ tokens }: Unit) =>
  phrase(tokens.flatMap(({ text, role }) => (role === 'name' ? [] : partsOf(text)))),
);

function strengthOf(unit: Unit, pair: Pair, replacement: Replacement, echo: Echo): number {
  const { names, all, header } = vocabulary(pair.after);
  const { form, removed, added } = echo;
  const inBody = replacement.site === 'body' || replacement.site === 'literal';
  const remains =
    form === 'identifier' || removed.length === 0
      ? names.has(replacement.from)
      : removed.every((word) => (inBody ? all : header).has(stem(word)));
  const said =
    added.length > 0 &&
    wholePhrase(unit).includes(phrase(added)) &&
    !phrase(removed).includes(phrase(added));
  const { site, from, to, tagNames } = replacement;
  const ownTag = unit.kind === 'return' ? site === 'result' : tagNames?.includes(unit.name ?? '');
  const logOdds =
    WEIGHTS.bias +
    WEIGHTS.form[form] +
    WEIGHTS.site[site] +
    (ownTag ? WEIGHTS.ownTag : unit.kind === 'param' ? WEIGHTS.otherParameterTag : 0) +
    ((unit.tokens[echo.edit.from]?.role ?? 'prose') === 'prose' ? 0 : WEIGHTS.inCode) +
    (partsOf(from).some((part) => partsOf(to).includes(part)) ? WEIGHTS.namesShareAWord : 0) +
    (remains ? WEIGHTS.oldWordsRemain : 0) +
    (said ? WEIGHTS.alreadySaid : 0) +
    (removed.length === 0 ? WEIGHTS.onlyAdds : 0);
  return 1 / (1 + Math.exp(-logOdds));
}

/** An exact rule has looked at this very name, and has either mended it or found it right. */
function isSettled(unit: Unit, pair: Pair, { site }: Replacement, { edit, form }: Echo): boolean {
  const role = unit.tokens[edit.from]?.role;
  if (role === 'name') return !!ancestry(unit.name ?? '', [pair.after.file, pair.before.file]);
  // A link that still resolves, or is only like the replaced name, means some other thing.
  if (role === 'link' && (form === 'inside' || site === 'name')) return true;
  return site === 'parameter' && form === 'identifier' && role !== 'prose';
}

/** Far more than a real unit has. Joining them takes the square of their number. */
const MAX_EVIDENCE = 100;

/** Strongest first. */
export function evidenceFor(unit: Unit, pair: Pair): Evidence[] {
  return replacementsOf(pair)
    .flatMap((replacement) =>
      echoesOf(unit, replacement)
        .filter((echo) => !isSettled(unit, pair, replacement, echo))
        .map((echo) => ({
          ...echo,
          replacement,
          strength: strengthOf(unit, pair, replacement, echo),
        })),
    )
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MAX_EVIDENCE);
}

/** Joins the strongest evidence, which comes first, with all that is nearly as strong. */
export function bestRewrite(unit: Unit, evidence: readonly Evidence[]): TokenEdit[] | undefined {
  const [strongest] = evidence;
  if (!strongest) return undefined;
  const edits: TokenEdit[] = [];
  for (const { edit, strength } of evidence) {
    if (strength < strongest.strength * COMPANION) break;
    if (edits.some((other) => collide(edit, other))) continue;
    if (edits.length === 0 || !stutters(unit, [...edits, edit])) edits.push(edit);
  }
  return withArticles(unit, edits);
}

/** The edits in order, with those of the articles before them. */
export function withArticles(unit: Unit, edits: readonly TokenEdit[]): TokenEdit[] {
  const articles = edits
    .flatMap((edit) => articleBefore(unit, edit))
    .filter((article) => !edits.some(({ from, to }) => from <= article.from && article.from < to));
  return [...edits, ...articles].sort((a, b) => a.from - b.from);
}

/** Whether the edits make the unit say a word twice running, more often than it did. */
function stutters(unit: Unit, edits: readonly TokenEdit[]): boolean {
  const spelled = (word: Word): string => [word].flat().join('').toLowerCase();
  const original = unit.tokens.map(({ text }) => text.toLowerCase());
  function repeats(some: readonly TokenEdit[]): number {
    const words = [...original];
    for (const { from, to, words: written } of some.toSorted((a, b) => b.from - a.from)) {
      words.splice(from, to - from, ...written.map(spelled));
    }
    return words.filter((word, at) => word === words[at - 1] && isWord(word)).length;
  }
  return repeats(edits) > Math.max(repeats([]), repeats(edits.slice(0, -1)));
}

/** An insertion next to another edit would have no certain place. */
function collide(a: TokenEdit, b: TokenEdit): boolean {
  const inserts = a.from === a.to || b.from === b.to;
  return inserts ? a.from <= b.to && b.from <= a.to : a.from < b.to && b.from < a.to;
}

const VOWEL_SOUND =
  /^(?:(?!uni[^nm]|us[aeu]|ut[if]|ur[il]|uu|eu|one)[aeiou]|hour|honest|8|(?:xml|html|http|sql|ssl|rpc|lru|ldap|xpath)$)/;

/** "a" or "an", as the word that now follows it sounds. */
function articleBefore(unit: Unit, { from, to, words }: TokenEdit): TokenEdit[] {
  const article = unit.tokens[from - 1];
  const next = words[0] ?? unit.tokens[to]?.text;
  if (article?.role !== 'prose' || !/^an?$/i.test(article.text) || next === undefined) return [];
  const [sound = ''] = typeof next === 'string' ? partsOf(next) : next;
  const wanted = (isCapitalised(article.text) ? 'A' : 'a') + (VOWEL_SOUND.test(sound) ? 'n' : '');
  return wanted === article.text ? [] : [{ from: from - 1, to: from, words: [wanted] }];
}
