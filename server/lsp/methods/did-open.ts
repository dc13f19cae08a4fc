import { fileURLToPath } from 'node:url';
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

/** Library sources and old revisions, which the user cannot change. */
const READ_ONLY = /^(?:jdt|jar|jrt|zipfile|git|fugitive):/;

export function didOpen(state: State, { textDocument }: DidOpenTextDocumentParams): void {
  const { uri, languageId, version, text } = textDocument;
  if (READ_ONLY.test(uri) || !(languageId === 'java' || isJava(uri))) return;
  const path = uri.startsWith('file:') ? fileURLToPath(uri) : undefined;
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
  state.documents.set(uri, document);
  judge(state, document, text);
}
