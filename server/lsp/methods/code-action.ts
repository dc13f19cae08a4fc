/** Actions are computed from the text as it is now, never from the diagnostics that a client holds. */
import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CancellationToken,
  type CodeAction,
  type CodeActionParams,
  type Command,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { commentOf, isDebt, type Finding, type Fix } from '../../finding.ts';
import { findStale, suggestionsAt } from '../../stale/analyse.ts';
import { fixAll, type Choice } from '../../stale/fix-all.ts';
import { groupBy } from '../../text/collections.ts';
import { editsBetween, type TextEdit } from '../../text/edit.ts';
import { rangeEdit, spanAt } from '../../text/positions.ts';
import { touches } from '../../text/span.ts';
import { acceptCommand, asCommand } from '../commands.ts';
import { diagnosticOf } from '../diagnostics.ts';
import { revisionOf, type OpenDocument } from '../document.ts';
import { watch } from '../requests.ts';
import { engineOf, type State } from '../state.ts';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.candor`;

const { QuickFix } = CodeActionKind;

interface Offer {
  readonly fix: Fix;
  readonly kind: string;
  readonly findings?: readonly Finding[];
}

export async function codeAction(
  state: State,
  { textDocument, range, context }: CodeActionParams,
  token: CancellationToken,
): Promise<(CodeAction | Command)[]> {
  const document = state.documents.get(textDocument.uri);
  if (!document) return [];
  const check = watch(document, token);
  const [engine] = await Promise.all([engineOf(state), document.judged]);
  check();
  const revision = revisionOf(state, engine.parser, document);
  if (!revision) return [];
  const asked = (kind: string): boolean =>
    context.only?.some((only) => only === '' || `${kind}.`.startsWith(`${only}.`)) ?? true;
  const cursor = spanAt(document.text, range);
  const isHere = ({ sites }: Finding): boolean => sites.some((site) => touches(site, cursor));
  const isOffered = (finding: Finding): boolean => asked(QuickFix) && isHere(finding);
  const isUnderCursor = ({ scope }: Finding): boolean => touches(scope, cursor);
  const together = async (title: string, choice: Choice): Promise<Fix> => {
    const { text } = await fixAll(engine, revision, choice);
    return { title, safe: false, edits: editsBetween(revision.file.text, text) };
  };

  const findings = await findStale(engine, revision, { fixesFor: isOffered });
  const here = findings
    .filter(isOffered)
    .sort((a, b) => Number(isUnderCursor(b)) - Number(isUnderCursor(a)));
  const offers: Offer[] = here.flatMap((finding) =>
    finding.fixes.map((fix) => ({ fix, kind: QuickFix, findings: [finding] })),
  );

  const [first] = here;
  const fixable = here.filter(
    (each) => first && commentOf(each) === commentOf(first) && each.fixes[0],
  );
  if (first && fixable.length > 1) {
    const choice = { suggestions: true, comment: commentOf(first) };
    const fix = await together(`Update the whole comment (${fixable.length} fixes)`, choice);
    offers.push({ fix, kind: QuickFix, findings: fixable });
  }

  const invited = context.triggerKind !== CodeActionTriggerKind.Automatic && asked(QuickFix);
  const flagged = here.some((finding) => finding.rule === 'stale/text' && isUnderCursor(finding));
  if (invited && !flagged && revision.settings.rules['stale/text'] !== 'off') {
    const fixes = await suggestionsAt(engine, revision, cursor);
    offers.push(...fixes.map((fix) => ({ fix, kind: QuickFix })));
  }

  // In a menu, fix-all is only worth a line where it does more than the fix above it.
  const safe = findings.filter(({ fixes }) => fixes[0]?.safe).length;
  if (asked(FIX_ALL) && (context.only ? safe > 0 : safe > 1 && findings.some(isHere))) {
    offers.push({
      fix: await together('Apply all safe comment fixes in this file', {}),
      kind: FIX_ALL,
    });
  }

  check();
  const diagnostics = (some?: readonly Finding[]) =>
    some?.map((finding) => diagnosticOf(state, document, finding));
  const edits = offers.map(({ fix, kind, findings }) => ({
    title: fix.title,
    kind,
    diagnostics: diagnostics(findings),
    isPreferred: fix.safe,
    edit: workspaceEdit(state, document, fix.edits),
  }));
  const refusals = deniable([...here, ...document.debt.filter(isOffered)]).flatMap((some) => {
    const title = some.some(({ rule }) => isDebt(rule))
      ? 'This is not debt'
      : 'This comment is still right';
    const command = acceptCommand(title, document, revision.file, some);
    return command ? { title, kind: QuickFix, diagnostics: diagnostics(some), command } : [];
  });
  const actions = [...edits, ...refusals];
  return state.client.takesActions ? actions : actions.map((each) => asCommand(document, each));
}

/** The first comment's stale findings that no safe fix settles, and the first debt. */
function deniable(findings: readonly Finding[]): Finding[][] {
  const stale = findings.filter(({ rule, fixes }) => !isDebt(rule) && !fixes[0]?.safe);
  return [stale, findings.filter(({ rule }) => isDebt(rule))].flatMap((some) =>
    [...groupBy(some, commentOf).values()].slice(0, 1),
  );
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
