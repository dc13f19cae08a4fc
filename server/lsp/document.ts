/** An open Java file: its text, its snapshots, and the findings that the editor is showing. */
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Readings } from '../debt/readings.ts';
import type { Finding } from '../finding.ts';
import type { JavaFile } from '../java/model.ts';
import type { JavaParser } from '../java/parser.ts';
import type { Settings } from '../settings.ts';
import type { Revision } from '../stale/analyse.ts';
import type { Snapshots } from '../workspace/snapshots.ts';

export interface OpenDocument {
  readonly text: TextDocument;
  /** Only a `file:` document has one. */
  readonly path?: string;
  readonly head?: () => Promise<string | undefined>;
  /** Absent until they have been read, and for a file that is not to be analysed. */
  settings?: Settings;
  snapshots: Snapshots;
  stale: readonly Finding[];
  debt: readonly Finding[];
  readings: Readings;
  /** The text as last parsed. */
  file?: JavaFile;
  /** Resolves when the snapshots are up to date with every open and save so far. */
  judged: Promise<void>;
  debtTimer?: NodeJS.Timeout;
}

export function parsed(parser: JavaParser, document: OpenDocument, text: string): JavaFile {
  if (document.file?.text !== text) document.file = parser.file(text);
  return document.file;
}

/** The text as it is now. Nothing, for a file that is not to be analysed. */
export function revisionOf(parser: JavaParser, document: OpenDocument): Revision | undefined {
  const { settings, snapshots, text } = document;
  const { history } = snapshots;
  return settings && { history, file: parsed(parser, document, text.getText()), settings };
}
