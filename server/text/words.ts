// eslint-disable-next-line regexp/no-super-linear-move -- It gives back one capital, and then matches.
const PART = /\p{Lu}+(?![\p{Ll}\p{M}])|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{Lt}\p{M}]+|\p{N}+/gu;

export function isIdentifier(text: string): boolean {
  return /^[\p{L}_$][\p{L}\p{M}\p{N}_$]*$/u.test(text);
}

export function isWord(text: string): boolean {
  return /^[\p{L}\p{N}_$]/u.test(text);
}

/** The sub-tokens of a word as they are spelled: `maxHTTPSize` gives `max`, `HTTP`, `Size`. */
function spelledParts(word: string): string[] {
  return /^[a-z]+$/.test(word) ? [word] : (word.match(PART) ?? []);
}

/** The lower-cased sub-tokens of a word, split at camelCase, underscores and digits. */
export function partsOf(word: string): string[] {
  return spelledParts(word).map((part) => part.toLowerCase());
}

/** Whether a word can only be an identifier, such as `userId` or `MAX_SIZE`. */
export function isCompound(word: string): boolean {
  return /[\p{Ll}\p{N}]\p{Lu}|\p{Lu}{2}\p{Ll}{2}|[\p{L}\p{N}]_|_[\p{L}\p{N}]/u.test(word);
}

export function capitalised(word: string): string {
  return word.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

const LONGEST_QUOTE = 60;

/** Code as a message shows it. */
export function quoted(code: string): string {
  const line = code.replace(/\s+/g, ' ');
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}\``;
}
