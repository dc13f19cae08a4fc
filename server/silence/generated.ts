import type { Comment } from '../java/lexer.ts';

const GENERATED_NOTICE =
  /\bdo not (?:edit|modify)\b(?! (?!this (?:file|class|code)\b|by hand|manually|directly)\w)|@generated\b|\b(?:file|class|code) (?:was|is|has been) (?:auto(?:matically)?[- ]?)?generated\b|^[ \t/*]*(?:auto-?)?generated (?:by|from)\b/im;
const FIRST_TYPE =
  /^[ \t]*(?:(?:public|final|abstract|sealed) +)*(?:class|@?interface|enum|record) /m;

/** Whether the text above the first type says that a tool wrote the file. */
export function isGenerated(text: string, comments: readonly Comment[]): boolean {
  const head = text.slice(0, FIRST_TYPE.exec(text)?.index ?? 0);
  return (
    /^[ \t]*@(?:[\w.]+\.)?Generated\b/m.test(head) ||
    comments.some((comment) => comment.end <= head.length && GENERATED_NOTICE.test(comment.text))
  );
}
