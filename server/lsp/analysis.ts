/** When each analysis runs: stale comments on open and save, debt as the user types. */
import { debtCandidates, findDebt } from '../debt/analyse.ts';
import { readComments } from '../debt/readings.ts';
import { messageOf } from '../errors.ts';
import { afterEdit } from '../finding.ts';
import { findComments } from '../java/lexer.ts';
import { excessOfLength } from '../java/limits.ts';
import type { Models } from '../models.ts';
import { unsilenced } from '../silence/filter.ts';
import { findStale } from '../stale/analyse.ts';
import { changedSpan } from '../text/edit.ts';
import { followHead, withSave } from '../workspace/snapshots.ts';
import { publish } from './diagnostics.ts';
import { isRefused, parsed, revisionOf, snapshotsOf, type OpenDocument } from './document.ts';
import { judgeClosed, renewReach } from './linking.ts';
import { preferences } from './preferences.ts';
import { withProgress } from './progress.ts';
import { rehearse } from './rehearsal.ts';
import { documentAt, engineOf, type State } from './state.ts';

export function judgeAll(state: State): void {
  for (const document of state.documents.values()) judge(state, document);
}

/** Takes its turn after earlier calls. With `saved`, that text becomes a snapshot. */
export function judge(state: State, document: OpenDocument, saved?: string): void {
  document.judged = document.judged
    .then(() => withProgress(state, 'Checking comments', judgeNow(state, document, saved)))
    .catch(state.warn);
}

async function judgeNow(state: State, document: OpenDocument, saved?: string): Promise<void> {
  const { path, text } = document;
  const describe = (): string =>
    JSON.stringify([document.settings, [...(document.accepted ?? [])]]);
  const earlier = describe();
  const present = saved ?? text.getText();
  const { settings, accepted } = isRefused(state, document, present)
    ? {}
    : (await preferences(state))(path);
  Object.assign(document, { settings, accepted });
  if (!settings) {
    [document.stale, document.debt] = [[], []];
    return publish(state, document);
  }
  state.device = settings.device;
  if (describe() !== earlier) {
    document.readings = new Map();
    findDebtSoon(state, document, 0);
  }
  const withoutGit = (error: unknown): undefined =>
    void state.warn(`${messageOf(error)}. Changes are measured from when a file was opened.`);
  const [parser, head] = await Promise.all([state.parser, document.head?.().catch(withoutGit)]);
  const file = parsed(parser, document, present);
  const moment = { path, head, file, encoding: settings.encoding, onFailure: withoutGit };
  const snapshots = await followHead(parser, snapshotsOf(state, parser, document), moment);
  document.snapshots = saved === undefined ? snapshots : withSave(snapshots, file);
  await findStaleNow(state, document);
  if (settings.rules['stale/text'] !== 'off') state.rehearsal ??= rehearse(state).catch(state.warn);
  const followLinks = async () => judgeLinking(state, await renewReach(state, document));
  document.linked = document.linked
    .then(() => withProgress(state, 'Checking links from other files', followLinks()))
    .catch(state.warn);
}

/** Judges again the files, open or not, whose links a document's change bears on. */
export async function judgeLinking(state: State, paths: Iterable<string>): Promise<void> {
  for (const path of paths) {
    const open = documentAt(state, path);
    await (open ? open.judged.then(() => findStaleNow(state, open)) : judgeClosed(state, path));
  }
}

async function findStaleNow(state: State, document: OpenDocument): Promise<void> {
  const engine = await engineOf(state);
  const revision = revisionOf(state, engine.parser, document);
  const findings = revision ? await findStale(engine, revision, { fixesFor: () => false }) : [];
  // The user may have typed while the detector ran.
  const edit = changedSpan(revision?.file.text ?? '', document.text.getText(), 0);
  document.stale = afterEdit(findings, edit);
  publish(state, document);
}

export function findDebtSoon(state: State, document: OpenDocument, delayMs: number): void {
  clearTimeout(document.debtTimer);
  const run = (): void => void findDebtNow(state, document).catch(state.warn);
  document.debtTimer = setTimeout(run, delayMs);
}

async function findDebtNow(state: State, document: OpenDocument): Promise<void> {
  const { settings, accepted, debtTimer, readings: known } = document;
  const text = document.text.getText();
  if (!settings || excessOfLength(text) !== undefined) return;
  const comments = debtCandidates(text, findComments(text), settings);
  const analyse = async (models?: Models) => {
    const readings = await readComments(comments, models, settings, models && known);
    const [debt, parser] = await Promise.all([
      findDebt(comments, readings, settings),
      state.parser,
    ]);
    const silencing = { text, comments, accepted, parsed: () => parsed(parser, document, text) };
    // What was read without the model is read again, should that come back.
    return { readings: models ? readings : known, debt: debt.filter(unsilenced(silencing)) };
  };
  const { readings, debt } = await analyse(state.models).catch((error: unknown) => {
    state.warn(error);
    return analyse();
  });
  // A later edit has asked for another run, and these offsets are behind it.
  if (document.debtTimer !== debtTimer || !document.settings) return;
  Object.assign(document, { readings, debt });
  publish(state, document);
}
