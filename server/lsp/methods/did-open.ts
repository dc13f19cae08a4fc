import { existsSync } from 'node:fs';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { DidOpenTextDocumentParams } from 'vscode-languageserver/node';
import { DEFAULTS } from '../../settings.ts';
import { whereIs } from '../../workspace/changes.ts';
import { isJava } from '../../workspace/discovery.ts';
import { watchHead } from '../../workspace/head.ts';
import { NO_REACH } from '../../workspace/linking.ts';
import { sourceFinder } from '../../workspace/project.ts';
import { NO_SNAPSHOTS } from '../../workspace/snapshots.ts';
import { judge } from '../analysis.ts';
import type { OpenDocument } from '../document.ts';
import type { State } from '../state.ts';
import { pathOf } from '../uris.ts';

/** Library sources and old revisions, which the user cannot change. */
const READ_ONLY = /^(?:jdt|jar|jrt|zipfile|git|fugitive):/;

export function didOpen(state: State, { textDocument }: DidOpenTextDocumentParams): void {
  const { uri, languageId, version, text } = textDocument;
  if (READ_ONLY.test(uri) || !(languageId === 'java' || isJava(uri))) return;
  const path = pathOf(uri);
  const document: OpenDocument = {
    text: TextDocument.create(uri, languageId, version, text),
    path,
    head: path === undefined ? undefined : watchHead(whereIs(path).folder),
    findSource:
      path === undefined
        ? undefined
        : sourceFinder(path, () => (document.settings ?? DEFAULTS).encoding),
    snapshots: NO_SNAPSHOTS,
    reach: NO_REACH,
    stale: [],
    debt: [],
    readings: new Map(),
    judged: Promise.resolve(),
    linked: Promise.resolve(),
  };
  const former = formerSelf(state, document);
  if (former) {
    document.judged = former.judged.then(() => void (document.snapshots = former.snapshots));
  }
  state.documents.set(uri, document);
  judge(state, document, text);
}

/**
 * LSP tells of a rename by a close and an open, in either order. The snapshots go along, or a rename
 * would make the comments that went stale since the last commit look fresh.
 */
function formerSelf(state: State, { path, text }: OpenDocument): OpenDocument | undefined {
  const { lastClosed, documents } = state;
  state.lastClosed = undefined;
  const isGone = (other: OpenDocument): boolean =>
    other.path === undefined ? other === lastClosed : !existsSync(other.path);
  return [lastClosed ?? [], [...documents.values()]]
    .flat()
    .find(
      (other) => other.path !== path && other.text.getText() === text.getText() && isGone(other),
    );
}
