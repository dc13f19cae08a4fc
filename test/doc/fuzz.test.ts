import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDoc } from '../../server/doc/parse.ts';
import { deleteUnit } from '../../server/doc/tag-edits.ts';
import { findComments } from '../../server/java/lexer.ts';
import { applyEdits } from '../../server/text/edit.ts';
import { contains } from '../../server/text/span.ts';

const PIECES =
  `word|Name|é😀|.|,|?| | |\n|\n\n|\t|*|**|_|/|\\|\`|\`\`\`|[|]|(|)|{|}|#|<|>|&lt;|&nbsp;|- |1. |e.g.|a();
|{@code |{@link |{@link #f(int)}|{@return |{@snippet |{@inheritDoc}|\n@param a |\n@param <T> |\n@return |\n@throws a.E |\n@see |@
|<p>|</p>|<li>|<b>|</b>|<code>|</code>|<pre>|</pre>|<!--|-->|<a href="x">|https://a.b/c|TODO`.split(
    '|',
  );
const STYLES = [
  (text) => `/** ${text.replaceAll('\n', '\n * ').replaceAll('*/', '* /')} */`,
  (text) => `/*${text.replaceAll('*/', '* /')} */`,
  (text) => `/// ${text.replaceAll('\n', '\n/// ')}`,
  (text) => `// ${text.replaceAll('\n', '\n// ')}`,
];
const FILES = fc
  .tuple(
    fc.constantFrom(...STYLES),
    fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' }),
  )
  .map(([style, pieces]) => `int a;\n${style(pieces.join(''))}\nint b;`);

const holds = (property) => fc.assert(fc.property(FILES, property), { numRuns: 1000 });
const docOf = (text) => parseDoc(findComments(text)[0]);
const isInOrder = (spans) => spans.every(({ start }, at) => start >= (spans[at - 1]?.end ?? 0));

test('units lie apart inside their comment, and tokens apart inside their unit', () =>
  holds((text) => {
    const { comment, units } = docOf(text);
    expect(isInOrder(units) && units.every((unit) => contains(comment, unit))).toBe(true);
    for (const unit of units) {
      const { tokens, mentions } = unit;
      expect(isInOrder(tokens) && isInOrder(mentions)).toBe(true);
      expect([...tokens, ...mentions].filter((each) => !contains(unit, each))).toEqual([]);
      for (const { start, end, text: read } of tokens) {
        expect(text.slice(start, end).replace('&lt;', '<')).toBe(read.replace('&lt;', '<'));
      }
    }
  }));

test('CRLF changes no unit', () =>
  holds((text) => {
    const read = (source) =>
      docOf(source).units.map(({ kind, tokens }) => [kind, ...tokens.map((token) => token.text)]);
    expect(read(text.replaceAll('\n', '\r\n'))).toEqual(read(text));
  }));

test('deleting a tag or a sentence of a doc comment leaves a comment, and the code as it was', () =>
  holds((text) => {
    const doc = docOf(text);
    fc.pre(doc.comment.style === 'doc' || doc.comment.style === 'markdown');
    for (const unit of doc.units) {
      const edited = applyEdits(text, [deleteUnit(doc, unit)].filter(Boolean));
      const blanks = findComments(edited).map((comment) => ({ ...comment, text: '' }));
      expect(applyEdits(edited, blanks)).toBe('int a;\n\nint b;');
    }
  }));
