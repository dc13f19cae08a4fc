/** The server's one command: recording that the user has said no to some findings. */
import * as v from 'valibot';
import {
  ErrorCodes,
  MessageType,
  ResponseError,
  type Command,
  type ExecuteCommandParams,
} from 'vscode-languageserver/node';
import { messageOf } from '../../errors.ts';
import { RULE_IDS, type Finding } from '../../finding.ts';
import type { JavaFile } from '../../java/model.ts';
import { digestOf } from '../../silence/digest.ts';
import { accept } from '../../workspace/accepted.ts';
import { judge } from '../analysis.ts';
import type { OpenDocument } from '../document.ts';
import { showMessage, type State } from '../state.ts';

export const ACCEPT = 'candor.accept';

const FINDING = v.object({ rule: v.picklist(RULE_IDS), subject: v.string(), digest: v.string() });
const PARAMS = v.object({
  command: v.literal(ACCEPT),
  arguments: v.tuple([v.object({ uri: v.string(), findings: v.array(FINDING) })]),
});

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

export function executeCommand(state: State, params: ExecuteCommandParams): null {
  const { success, output, issues } = v.safeParse(PARAMS, params);
  if (!success) throw new ResponseError(ErrorCodes.InvalidParams, v.summarize(issues));
  const [{ uri, findings }] = output.arguments;
  const document = state.documents.get(uri);
  const path = document?.path;
  if (!document || path === undefined) {
    throw new ResponseError(ErrorCodes.InvalidParams, `${uri} is not an open file`);
  }
  try {
    const written = accept(
      findings.map((finding) => ({ ...finding, path })),
      state.root,
    );
    showMessage(state.connection, MessageType.Info, `recorded in ${written.join()}`);
  } catch (error) {
    showMessage(state.connection, MessageType.Error, `nothing was recorded. ${messageOf(error)}`);
  }
  judge(state, document);
  return null;
}
