/** Actions are computed from the text as it is now, never from the diagnostics that a client holds. */
import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CancellationToken,
  type CodeAction,
  type CodeActionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import type { Finding, Fix } from '../../finding.ts';
import { findStale } from '../../stale/analyse.ts';
import { fixAll } from '../../stale/fix-all.ts';
import { modelSuggestions } from '../../stale/model-rewrites.ts';
import { editsBetween, type TextEdit } from '../../text/edit.ts';
import { rangeEdit, spanAt } from '../../text/positions.ts';
import { touches } from '../../text/span.ts';
import { diagnosticOf } from '../diagnostics.ts';
import { parsed, type OpenDocument } from '../document.ts';
import { watch } from '../requests.ts';
import type { State } from '../state.ts';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.candor`;

export async function codeAction(
  state: State,
  { textDocument, range, context }: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const document = state.documents.get(textDocument.uri);
  if (!document) return [];
  const check = watch(document, token);
  const [parser] = await Promise.all([state.parser, document.judged]);
  check();
  const { settings, snapshots } = document;
  if (!settings) return [];
  const asked = (kind: string): boolean =>
    context.only?.some((only) => only === '' || `${kind}.`.startsWith(`${only}.`)) ?? true;

  const text = document.text.getText();
  const file = parsed(parser, document, text);
  const findings = findStale(snapshots.history, file, settings);
  const cursor = spanAt(document.text, range);
  const here = findings
    .filter(({ sites }) => sites.some((site) => touches(site, cursor)))
    .sort((a, b) => Number(touches(b.scope, cursor)) - Number(touches(a.scope, cursor)));
  const quickFix = (fix: Fix, finding?: Finding): CodeAction => ({
    title: fix.title,
    kind: CodeActionKind.QuickFix,
    diagnostics: finding && [diagnosticOf(document, finding)],
    isPreferred: fix.safe,
    edit: workspaceEdit(state, document, fix.edits),
  });
  const actions = (asked(CodeActionKind.QuickFix) ? here : []).flatMap((finding) =>
    finding.fixes.map((fix) => quickFix(fix, finding)),
  );

  // The model cannot tell whether a unit is stale, so it speaks on a finding, or when asked.
  const flagged = here.find(({ rule, scope }) => rule === 'stale/text' && touches(scope, cursor));
  const invited = flagged ?? context.triggerKind !== CodeActionTriggerKind.Automatic;
  if (invited && asked(CodeActionKind.QuickFix) && settings.rules['stale/text'] !== 'off') {
    const [engine, offered] = [{ parser, models: state.models }, here.flatMap((f) => f.fixes)];
    const fixes = await modelSuggestions(engine, snapshots.history, file, cursor, offered).catch(
      (error: unknown) => state.warn(error),
    );
    check();
    actions.push(...(fixes ?? []).map((fix) => quickFix(fix, flagged)));
  }

  // In a menu, fix-all is only worth a line where it does more than the fix above it.
  const safe = findings.filter(({ fixes }) => fixes[0]?.safe).length;
  if (asked(FIX_ALL) && (context.only ? safe > 0 : safe > 1 && here.length > 0)) {
    const fixed = fixAll(parser, snapshots.history, text, settings, false);
    actions.push({
      title: 'Apply all safe comment fixes in this file',
      kind: FIX_ALL,
      edit: workspaceEdit(state, document, editsBetween(text, fixed.text)),
    });
  }
  return actions;
}

function workspaceEdit(
  { client }: State,
  { text }: OpenDocument,
  changes: readonly TextEdit[],
): WorkspaceEdit {
  const { uri, version } = text;
  const edits = changes.map((edit) => rangeEdit(text, edit));
  return client.takesVersionedEdits
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}
