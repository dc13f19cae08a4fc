/** HTML in which every value is text, unless it was itself made here. */
import { escapeUTF8 } from 'entities/escape';
import { printableLines } from '../../terminal.ts';

export interface Markup {
  readonly source: string;
}

type Part = Markup | string | number | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part === undefined) return '';
  if (typeof part !== 'object') return escapeUTF8(printableLines(`${part}`));
  return 'source' in part ? part.source : part.map(sourceOf).join('');
}

export function markup(strings: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return { source: strings.map((string, at) => string + sourceOf(parts[at])).join('') };
}

/** A message quotes code between backticks. */
export function withCode(message: string): Markup {
  const pieces = message.split(/`([^`]+)`/);
  return markup`${pieces.map((piece, at) => (at % 2 ? markup`<code>${piece}</code>` : piece))}`;
}
