/** A documented method apart from its file, and the class that makes it parse. */
import { groupBy } from '../server/text/collections.ts';

const NOISE = /"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?\*\//.source;
const STRUCTURE = new RegExp(`${NOISE}|[{}();=]|\\b(?:class|interface|enum|record)\\s`, 'g');
const BRACES = new RegExp(`${NOISE}|[{}]`, 'g');

/** Where the method or constructor that starts at an offset ends. Nothing, if it is neither. */
export function callableEnd(text: string, start: number): number | undefined {
  let depth = 0;
  let called = false;
  STRUCTURE.lastIndex = start;
  for (let match = STRUCTURE.exec(text); match; match = STRUCTURE.exec(text)) {
    const [mark] = match;
    if (mark === '(' || mark === ')') {
      depth += mark === '(' ? 1 : -1;
      called = true;
    } else if ((depth === 0 && !mark.startsWith('/')) || mark.startsWith('/**')) {
      if (!called) return undefined;
      if (mark === '{') return blockEnd(text, match.index);
      return mark === ';' ? match.index + 1 : undefined;
    }
  }
  return undefined;
}

function blockEnd(text: string, start: number): number | undefined {
  let depth = 0;
  BRACES.lastIndex = start;
  for (let match = BRACES.exec(text); match; match = BRACES.exec(text)) {
    if (match[0] === '{') depth++;
    else if (match[0] === '}' && --depth === 0) return match.index + 1;
  }
  return undefined;
}

/** A constructor needs a class of its own name; all else shares one. */
function ownerOf(snippet: string): string {
  const code = snippet.startsWith('/*') ? snippet.slice(snippet.indexOf('*/') + 2) : snippet;
  const name = /(?<![@\w.$])([\w$]+)\s*\(/.exec(code)?.[1] ?? '';
  return /^[A-Z]/.test(name) ? name : 'Owner';
}

export function wrapInClasses(snippets: readonly string[]): string {
  return [...groupBy(snippets, ownerOf)]
    .map(([owner, members]) => `class ${owner} {\n${members.join('\n')}\n}\n`)
    .join('');
}
