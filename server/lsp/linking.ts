/** Findings in other files, while a document whose change broke their links is open. */
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { address, departures } from '../change/departures.ts';
import { DEFAULTS } from '../settings.ts';
import { reportedIn } from '../stale/analyse.ts';
import { remoteReferences } from '../stale/rules/reference-remote.ts';
import { committedText } from '../workspace/changes.ts';
import { ask } from '../workspace/git.ts';
import { NO_REACH, reachOf } from '../workspace/linking.ts';
import { peekSource } from '../workspace/source.ts';
import { workingTree } from '../workspace/tree.ts';
import { diagnosticOf } from './diagnostics.ts';
import { changeOf, othersFor, type OpenDocument } from './document.ts';
import { preferences } from './preferences.ts';
import { documentAt, type State } from './state.ts';

/** Looks for the files that link to a document again, and gives those that need judging. */
export async function renewReach(state: State, document: OpenDocument): Promise<Set<string>> {
  const { path, reach: earlier } = document;
  const [parser, preferred] = await Promise.all([state.parser, preferences(state)]);
  const change = changeOf(state, parser, document);
  if (path === undefined || !change || document.snapshots.head === undefined) return new Set();
  const departed = departures(change).map(address).join();
  // Searching takes far longer than a save, and most saves take nothing more away.
  if (departed !== (earlier.departed ?? '')) {
    // The way up, and not the root itself, which git gives with its links followed.
    const up = departed && (await ask(dirname(path), ['rev-parse', '--show-cdup']));
    const tree = departed && up !== undefined && workingTree(resolve(dirname(path), up));
    const peek = (other: string) =>
      peekSource(other, (preferred(other).settings ?? DEFAULTS).encoding);
    const reach = tree
      ? await reachOf(parser, tree, new Map([[path, change]]), { peek })
      : NO_REACH;
    document.reach = { ...reach, departed };
  }
  const paths = [earlier, document.reach].flatMap(({ linking }) =>
    linking.map((each) => each.path),
  );
  return new Set(paths.filter((other) => other !== path));
}

/** A file that is not open has only the findings that the open ones have caused. */
export async function judgeClosed(state: State, path: string): Promise<void> {
  const [parser, { settings, accepted }] = [await state.parser, (await preferences(state))(path)];
  const source = settings && peekSource(path, settings.encoding);
  const uri = pathToFileURL(path).href;
  const text = TextDocument.create(uri, 'java', 0, source?.text ?? '');
  const before =
    source &&
    (await committedText(path, source.text, 'HEAD', source.encoding).catch(() => undefined));
  if (documentAt(state, path) || state.stage !== 'serving') return;
  const revision = {
    history: before === undefined || before === source?.text ? [] : [parser.file(before)],
    file: parser.file(text.getText()),
    others: othersFor(state, parser, path),
    settings: settings ?? DEFAULTS,
    accepted,
  };
  const diagnostics = remoteReferences(revision)
    .filter(reportedIn(revision))
    .map((finding) => diagnosticOf(state, { text, settings }, finding));
  await state.connection.sendDiagnostics({ uri, diagnostics });
}
