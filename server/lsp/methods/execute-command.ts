import * as v from 'valibot';
import {
  ErrorCodes,
  MessageType,
  ResponseError,
  WorkspaceEdit,
  type ExecuteCommandParams,
} from 'vscode-languageserver/node';
import { messageOf } from '../../errors.ts';
import { RULE_IDS } from '../../finding.ts';
import { accept } from '../../workspace/accepted.ts';
import { judge } from '../analysis.ts';
import { ACCEPT, APPLY } from '../commands.ts';
import type { OpenDocument } from '../document.ts';
import { rootOf } from '../preferences.ts';
import { requireVersion } from '../requests.ts';
import { showMessage, type State } from '../state.ts';

const FINDING = v.object({ rule: v.picklist(RULE_IDS), subject: v.string(), digest: v.string() });
const EDIT = v.custom<WorkspaceEdit>(WorkspaceEdit.is);
export const COMMAND = v.variant('command', [
  v.object({
    command: v.literal(ACCEPT),
    arguments: v.tuple([v.object({ uri: v.string(), findings: v.array(FINDING) })]),
  }),
  v.object({
    command: v.literal(APPLY),
    arguments: v.tuple([v.object({ uri: v.string(), version: v.number(), edit: EDIT })]),
  }),
]);

export async function executeCommand(state: State, params: ExecuteCommandParams): Promise<null> {
  const [given] = (params as v.InferOutput<typeof COMMAND>).arguments;
  const document = state.documents.get(given.uri);
  if (document && 'edit' in given) {
    requireVersion(document, given.version);
    await state.connection.workspace.applyEdit(given.edit);
  } else if (document?.path !== undefined && 'findings' in given) {
    record(state, document, document.path, given.findings);
  } else throw new ResponseError(ErrorCodes.InvalidParams, `${given.uri} is not an open file`);
  return null;
}

function record(
  state: State,
  document: OpenDocument,
  path: string,
  findings: readonly v.InferOutput<typeof FINDING>[],
): void {
  try {
    const written = accept(
      findings.map((finding) => ({ ...finding, path })),
      rootOf(state, path),
    );
    showMessage(state.connection, MessageType.Info, `recorded in ${written.join()}`);
  } catch (error) {
    showMessage(state.connection, MessageType.Error, `nothing was recorded. ${messageOf(error)}`);
  }
  judge(state, document);
}
