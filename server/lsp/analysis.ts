/** When each analysis runs: stale comments on open and save, debt as the user types. */
import { debtCandidates, findDebt } from '../debt/analyse.ts';
import { readComments } from '../debt/readings.ts';
import { afterEdit } from '../finding.ts';
import { findComments } from '../java/lexer.ts';
import { DEFAULTS, withOverrides, type Settings } from '../settings.ts';
import { findStale } from '../stale/analyse.ts';
import { changedSpan } from '../text/edit.ts';
import { configurations } from '../workspace/configuration.ts';
import { followHead, withSave } from '../workspace/snapshots.ts';
import { MAX_FILE_SIZE, TOO_LARGE } from '../workspace/source.ts';
import { publish } from './diagnostics.ts';
import { parsed, revisionOf, type OpenDocument } from './document.ts';
import { engineOf, type State } from './state.ts';

/** Read anew each time, so that an edit of `.candor.json` counts from the next save. */
async function settingsOf(state: State, document: OpenDocument): Promise<Settings | undefined> {
  const { path, text } = document;
  if (text.getText().length > MAX_FILE_SIZE) {
    state.warn(`${path ?? text.uri} is skipped: ${TOO_LARGE}`);
    return undefined;
  }
  const overrides = await state.overrides;
  try {
    const configuration = path ? configurations(state.root, overrides)(path) : undefined;
    if (path && configuration) {
      return configuration.excludes(path) ? undefined : configuration.settings;
    }
  } catch (error) {
    state.warn(error);
  }
  return { ...withOverrides(DEFAULTS, overrides), encoding: DEFAULTS.encoding };
}

/** Takes its turn after earlier calls. With `saved`, that text becomes a snapshot. */
export function judge(state: State, document: OpenDocument, saved?: string): void {
  document.judged = document.judged.then(() => judgeNow(state, document, saved)).catch(state.warn);
}

async function judgeNow(state: State, document: OpenDocument, saved?: string): Promise<void> {
  const { path, text } = document;
  const earlier = document.settings;
  const settings = (document.settings = await settingsOf(state, document));
  if (!settings) {
    [document.stale, document.debt] = [[], []];
    return publish(state, document);
  }
  if (JSON.stringify(settings) !== JSON.stringify(earlier)) {
    document.readings = new Map();
    findDebtSoon(state, document, 0);
  }
  const [parser, head] = await Promise.all([state.parser, document.head?.()]);
  const file = parsed(parser, document, saved ?? text.getText());
  const moment = { path, head, file, encoding: settings.encoding };
  const snapshots = await followHead(parser, document.snapshots, moment);
  document.snapshots = saved === undefined ? snapshots : withSave(snapshots, file);
  await findStaleNow(state, document);
}

async function findStaleNow(state: State, document: OpenDocument): Promise<void> {
  const engine = await engineOf(state);
  const revision = revisionOf(engine.parser, document);
  const findings = revision ? await findStale(engine, revision, () => false) : [];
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
  const { settings, debtTimer, readings: known } = document;
  const text = document.text.getText();
  if (!settings || text.length > MAX_FILE_SIZE) return;
  const comments = debtCandidates(text, findComments(text), settings);
  const models = settings.rules['debt/unmarked'] === 'off' ? undefined : state.models;
  const least = settings.thresholds['debt/unmarked'];
  const analyse = async (using: typeof models) => {
    const readings = await readComments(comments, using, least, using && known);
    return { readings, debt: await findDebt(comments, readings, settings) };
  };
  const { readings, debt } = await analyse(models).catch((error: unknown) => {
    state.warn(error);
    return analyse(undefined);
  });
  // A later edit has asked for another run, and these offsets are behind it.
  if (document.debtTimer !== debtTimer || !document.settings) return;
  Object.assign(document, { readings, debt });
  publish(state, document);
}
