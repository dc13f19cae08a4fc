/** A reading as named numbers. The trees choose among the names, and one that is absent is 0. */
import { isNew, isOld, type EditedToken } from '../../change/code-sequence.ts';
import { parameterChanges } from '../../change/parameters.ts';
import { usesName } from '../../java/code.ts';
import { rawType } from '../../java/types.ts';
import type { Features } from '../../models.ts';
import { memo, overlap } from '../../text/collections.ts';
import { isCapitalised, isCompound, partsOf } from '../../text/words.ts';
import type { Reading } from './reading.ts';
import { reasonsOf } from './reasons.ts';
import { Tally } from './tally.ts';
import { codeWords, contentOf, vocabularyOf, zoneOf, ZONES } from './vocabulary.ts';

export const featuresOf = memo((reading: Reading): Features => {
  const tally = new Tally(codeFeatures(reading.code));
  for (const part of [shape, signature, sharedWords, sharedNames, echoes]) part(reading, tally);
  for (const { kind } of reading.facts) tally.add(`fact ${kind}`);
  for (const { kind, weight } of reasonsOf(reading)) {
    tally.add(`reason ${kind}`).most(`reason ${kind} weight`, weight);
  }
  return tally.features;
});

const codeFeatures = memo((code: readonly EditedToken[]): Features => {
  const tally = new Tally();
  for (const token of code) {
    const side = isOld(token) ? 'removed' : isNew(token) ? 'added' : 'kept';
    const { kind, text, region } = token;
    tally.add(side).add(`${side} in ${zoneOf(token)}`);
    if (region === 'modifiers' && kind !== 'symbol') tally.add(`${side} modifier ${text}`);
    if (side === 'kept') continue;
    if (kind === 'keyword' || /^(?:null|true|false)$/.test(text)) tally.add(`${side} ${text}`);
    if (region === 'name') for (const word of partsOf(text)) tally.add(`${side} name ${word}`);
  }
  const { old, current } = vocabularyOf(code);
  const { kept = 0, removed = 0, added = 0 } = tally.features;
  return tally
    .add('share removed', removed / (kept + removed + 1))
    .add('share added', added / (kept + added + 1))
    .add('words alike', overlap(old, current)).features;
});

function shape({ unit, words, subject }: Reading, tally: Tally): void {
  const { owner, doc } = subject;
  tally
    .add(`kind ${unit.kind}`)
    .add(`of ${owner.kind}`)
    .add('words', words.length)
    .add('marked words', words.filter(({ role }) => role !== 'prose').length)
    .add('units', doc.units.length)
    .add('inherits', Number(doc.inherits));
  for (const { text } of words) tally.most(`says ${text.toLowerCase()}`, 1);
}

function signature({ pair, own, words }: Reading, tally: Tally): void {
  const { before, after } = pair;
  const said = new Set(words.flatMap(({ text }) => contentOf(text)));
  function compare(what: string, from = '', to = ''): void {
    if (from === to) return;
    const [old, current] = [new Set(contentOf(from)), new Set(contentOf(to))];
    const [covered, covers] = [old, current].map(
      (some) => [...some].filter((word) => said.has(word)).length / (some.size || 1),
    );
    tally
      .add(`${what} changed`)
      .add(`${what} alike`, overlap(old, current))
      .add(`${what} growth`, to.length - from.length)
      .add(`${what} was said`, covered)
      .add(`${what} is said`, covers)
      .add(`${what} less said`, (covered ?? 0) - (covers ?? 0))
      .add(`${what} was all`, overlap(old, said))
      .add(`${what} same raw`, Number(rawType(from) === rawType(to)))
      .add(`${what} was ${rawType(from)}`)
      .add(`${what} is ${rawType(to)}`);
  }
  compare('name', before.name, after.name);
  compare('result', before.type, after.type);
  const [was, is] = [before, after].map(({ parameters }) =>
    parameters.find(({ name }) => own.includes(name)),
  );
  compare('own name', was?.name, is?.name);
  compare('own type', was?.type, is?.type);
  const { renamed, added } = parameterChanges(pair);
  const [had, has] = [before.parameters.length, after.parameters.length];
  tally
    .add('parameters', has)
    .add('parameters renamed', renamed.size)
    .add('parameters added', added.length)
    .add('parameters removed', had + added.length - has)
    .add('exceptions growth', after.thrown.length - before.thrown.length)
    .add('paired for certain', Number(pair.certain));
}

function sharedWords({ words, own, code }: Reading, tally: Tally): void {
  const { old, current, removed, added } = vocabularyOf(code);
  const sequence = words.flatMap(({ text }) => contentOf(text));
  const said = new Set(sequence);
  const places = [
    ['anywhere', ['']],
    ['own', own.map((name) => `@${name} `)],
    ...ZONES.map((zone) => [zone, [`${zone} `]] as const),
  ] as const;
  for (const word of said) {
    if (!old.has(word) && !current.has(word)) continue;
    for (const [place, prefixes] of places) {
      const within = (set: ReadonlySet<string>): boolean =>
        prefixes.some((prefix) => set.has(prefix + word));
      if (within(old) && !within(current)) {
        tally.add(`left ${place}`).add(`${current.has(word) ? 'moved' : 'gone'} from ${place}`);
        if (place !== 'body' && place !== 'literal') tally.most(`left ${word}`, 1);
      } else if (within(current) && !within(old)) tally.add(`came to ${place}`);
      else if (within(removed) || within(added)) tally.add(`stirred in ${place}`);
      else if (within(old)) tally.add(`stays in ${place}`);
    }
  }
  const isGone = (word = ''): boolean => old.has(word) && !current.has(word);
  const gone = [...said].filter(isGone).length;
  const unsaid = code
    .filter((token) => isNew(token) && zoneOf(token) !== 'body')
    .flatMap(codeWords);
  tally
    .add('share gone', gone / (said.size || 1))
    .add('share of echoes gone', gone / ([...said].filter((word) => old.has(word)).length || 1))
    .add('gone in a row', sequence.filter((w, at) => isGone(w) && isGone(sequence[at + 1])).length)
    .add('first gone at', sequence.findIndex(isGone) + 1)
    .add('new and unsaid', new Set(unsaid.filter((w) => !old.has(w) && !said.has(w))).size);
}

function sharedNames({ words, code, pair }: Reading, tally: Tally): void {
  const { old, current } = vocabularyOf(code);
  words.forEach(({ text, role }, at) => {
    const key = `=${text}`;
    if (!old.has(key) && !current.has(key)) return;
    const typeLike = at > 0 && isCapitalised(text) ? 'capital' : 'word';
    const form = role === 'prose' ? (isCompound(text) ? 'compound' : typeLike) : role;
    if (current.has(key)) tally.add(`${form} ${old.has(key) ? 'stays' : 'came'}`);
    else if (contentOf(text).length > 0) {
      tally.add(`${form} gone`);
      if (!usesName(pair.after.file, text)) tally.add(`${form} gone from the file`);
    }
    for (const zone of ZONES) {
      const left = old.has(`${zone} ${key}`) && !current.has(`${zone} ${key}`);
      if (left) tally.add(`${form === 'word' ? form : 'name'} left ${zone}`);
    }
  });
}

function echoes({ evidence, pair, unit }: Reading, tally: Tally): void {
  for (const { form, replacement, strength } of evidence) {
    tally.most(`echo ${form}`, strength).most(`echo of ${replacement.site}`, strength);
  }
  const [best] = evidence;
  if (!best) return;
  const { from, to } = best.replacement;
  tally
    .add('echo removes', best.removed.length)
    .add('echo adds', best.added.length)
    .add(`echo in ${unit.tokens[best.edit.from]?.role}`)
    .add('echo alike', overlap(new Set(partsOf(from)), new Set(partsOf(to))))
    .add('echo was in the file', Number(usesName(pair.before.file, to)))
    .add('echo is in the file', Number(usesName(pair.after.file, from)));
}
