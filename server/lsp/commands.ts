/** The commands that code actions carry, and that come back through `workspace/executeCommand`. */
import type { CodeAction, Command } from 'vscode-languageserver/node';
import type { Finding } from '../finding.ts';
import type { JavaFile } from '../java/model.ts';
import { digestOf } from '../silence/digest.ts';
import type { OpenDocument } from './document.ts';

export const ACCEPT = 'candor.accept';
export const APPLY = 'candor.apply';

/** Nothing, for a document that is not a file. */
export function acceptCommand(
  title: string,
  { path, text: { uri } }: OpenDocument,
  file: JavaFile,
  some: readonly Finding[],
): Command | undefined {
  const findings = some.map((finding) => ({
    rule: finding.rule,
    subject: finding.subject,
    digest: digestOf(finding, file.text, () => file),
  }));
  return path === undefined
    ? undefined
    : { title, command: ACCEPT, arguments: [{ uri, findings }] };
}

/** For a client that takes only commands. The server then asks it to apply the edit. */
export function asCommand({ text }: OpenDocument, { title, command, edit }: CodeAction): Command {
  const { uri, version } = text;
  return command ?? { title, command: APPLY, arguments: [{ uri, version, edit }] };
}
