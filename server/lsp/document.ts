/** An open Java file: its text, its snapshots, and the findings that the editor is showing. */
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { pairingOf, type Pairing } from '../change/pairing.ts';
import type { Readings } from '../debt/readings.ts';
import type { Finding } from '../finding.ts';
import type { SourceFinder } from '../java/exceptions.ts';
import { excessOf } from '../java/limits.ts';
import type { JavaFile } from '../java/model.ts';
import type { JavaParser } from '../java/parser.ts';
import type { Settings } from '../settings.ts';
import type { Accepted } from '../silence/filter.ts';
import type { Revision } from '../stale/analyse.ts';
import type { Reach } from '../workspace/linking.ts';
import { pack, unpack, type PackedSnapshots, type Snapshots } from '../workspace/snapshots.ts';
import type { State } from './state.ts';

export interface OpenDocument {
  readonly text: TextDocument;
  /** Only a `file:` document has one. */
  readonly path?: string;
  readonly head?: () => Promise<string | undefined>;
  readonly findSource?: SourceFinder;
  /** Absent until they have been read, and for a file that is not to be analysed. */
  settings?: Settings;
  accepted?: Accepted;
  /** Read them through `snapshotsOf`. */
  snapshots: Snapshots | PackedSnapshots;
  /** The other files that its change bears on, and what had departed when they were looked for. */
  reach: Reach & { readonly departed?: string };
  stale: readonly Finding[];
  debt: readonly Finding[];
  readings: Readings;
  /** The text that was last held against the limits. */
  checked?: { readonly text: string; readonly excess?: string };
  /** The text as last parsed. */
  file?: JavaFile;
  /** Resolves when the snapshots are up to date with every open and save so far. */
  judged: Promise<void>;
  /** Resolves when the files that link to it have been judged, which no request waits for. */
  linked: Promise<void>;
  debtTimer?: NodeJS.Timeout;
}

/** Says so, of a text that is past a limit. */
export function isRefused({ warn }: State, document: OpenDocument, text: string): boolean {
  if (document.checked?.text !== text) document.checked = { text, excess: excessOf(text) };
  const { excess } = document.checked;
  if (excess !== undefined) warn(`${document.path ?? document.text.uri} is skipped: ${excess}`);
  return excess !== undefined;
}

export function parsed(parser: JavaParser, document: OpenDocument, text: string): JavaFile {
  if (document.file?.text !== text) document.file = parser.file(text);
  return document.file;
}

/** Parsed snapshots take many times the room of their text, so only this many documents keep them. */
const MOST_UNPACKED = 8;

export function snapshotsOf(
  { recent }: State,
  parser: JavaParser,
  document: OpenDocument,
): Snapshots {
  recent.delete(document);
  const [oldest] = recent;
  if (oldest && recent.size === MOST_UNPACKED) {
    recent.delete(oldest);
    if ('history' in oldest.snapshots) oldest.snapshots = pack(oldest.snapshots);
    oldest.file = undefined;
  }
  recent.add(document);
  if ('edits' in document.snapshots) document.snapshots = unpack(parser, document.snapshots);
  return document.snapshots;
}

/** The change from its first snapshot to the text as it is now. */
export function changeOf(
  state: State,
  parser: JavaParser,
  document: OpenDocument,
): Pairing | undefined {
  const [first] = snapshotsOf(state, parser, document).history;
  const text = document.text.getText();
  if (!first || isRefused(state, document, text)) return undefined;
  return pairingOf(first, parsed(parser, document, text));
}

/** The changes of the open documents that a file may link to, and their namesakes. */
export function othersFor(state: State, parser: JavaParser, path?: string): Pairing[] {
  const linked = [...state.documents.values()].filter(({ reach }) =>
    reach.linking.some((source) => source.path === path),
  );
  const changes = linked.flatMap((document) => {
    const change = changeOf(state, parser, document);
    return change ? [[document.path ?? '', change] as const] : [];
  });
  return [
    ...new Map([...linked.flatMap(({ reach }) => [...reach.namesakes]), ...changes]).values(),
  ];
}

/** The text as it is now. Nothing, for a file that is not to be analysed. */
export function revisionOf(
  state: State,
  parser: JavaParser,
  document: OpenDocument,
): Revision | undefined {
  const { path, settings, accepted, text, findSource } = document;
  if (!settings || isRefused(state, document, text.getText())) return undefined;
  const [file, others] = [parsed(parser, document, text.getText()), othersFor(state, parser, path)];
  const { history } = snapshotsOf(state, parser, document);
  return { history, file, others, settings, accepted, findSource };
}
