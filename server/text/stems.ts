/** English words with and without their final s. */
import pluralize from 'pluralize';

export function stem(word: string): string {
  return word.length > 3 && /[^su]s$/.test(word) ? pluralize.singular(word) : word;
}

/** Puts `word` into the plural or the third person where `found` is that of `original`. */
export function inflected(word: string, original: string, found: string): string {
  if (found.toLowerCase() === original.toLowerCase()) return word;
  return found.length > original.length ? pluralize.plural(word) : pluralize.singular(word);
}
