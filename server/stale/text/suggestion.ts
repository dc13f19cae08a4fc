import { plainText, type Unit } from '../../doc/model.ts';
import type { TokenEdit } from '../../doc/token-edit.ts';
import type { Fix } from '../../finding.ts';
import { applyEdits } from '../../text/edit.ts';
import { wordFix, type Documented } from '../report.ts';

/** A suggestion's title shows its new words, with a word of context on either side. */
export function suggestion(
  subject: Documented,
  unit: Unit,
  edits: readonly TokenEdit[],
): Fix | undefined {
  const fix = wordFix(
    subject,
    '',
    false,
    edits.map((edit) => ({ ...edit, unit })),
  );
  const [first, last] = [fix?.edits[0], fix?.edits.at(-1)];
  if (!fix || !first || !last) return undefined;
  // eslint-disable-next-line regexp/no-super-linear-move -- It reads at most 60 characters.
  const head = /(?:\S+\s+)?\S*$/.exec(
    plainText(subject.doc, Math.max(unit.start, first.start - 60), first.start),
  );
  const tail = /^\S*(?:\s+\S+)?/.exec(plainText(subject.doc, last.end, unit.end));
  const shown = {
    start: first.start - (head?.[0].length ?? 0),
    end: last.end + (tail?.[0].length ?? 0),
  };
  const inPlain = fix.edits.map((edit) => ({
    ...edit,
    text: edit.text.replace(/[\r\n][\s*/]*/g, ' '),
  }));
  const words = applyEdits(plainText(subject.doc, shown.start, shown.end), inPlain, shown.start);
  return { ...fix, title: `Change to "${words.replace(/\s+/g, ' ').trim()}"` };
}
