/** Judges a made-up change while the user reads, so that a first save finds all loaded and compiled. */
import { setTimeout } from 'node:timers/promises';
import { DEFAULTS } from '../settings.ts';
import { findStale } from '../stale/analyse.ts';
import { afterSave } from '../stale/baselines.ts';
import { engineOf, type State } from './state.ts';

const METHOD = `
  /**
   * Returns the <b>min</b> delay of {@code millis}, or null. See {@link #getMin0(List, long)}.
   *
   * @param steps the list of steps, never {@code null}
   * @param millis the millis to wait
   * @return the min delay
   * @throws IllegalStateException if there are no steps
   */
  public static <T> Long getMinN(final List<T> steps, final long millis) {
    if (steps.isEmpty()) throw new IllegalStateException("No steps"); // As the interface asks.
    return millis < 0 ? null : steps.size() * millis;
  }`;
const [METHODS, ROUNDS] = [150, 12];
/** The first findings come first, and a message never waits for more than one round. */
const [DELAY_MS, PAUSE_MS] = [300, 10];

export async function rehearse(state: State): Promise<void> {
  await setTimeout(DELAY_MS, undefined, { ref: false });
  const engine = { ...(await engineOf(state)), warn: () => undefined };
  const methods = Array.from({ length: METHODS }, (_, at) => METHOD.replace('MinN', `Min${at}`));
  const fileOf = (members: string[]) => engine.parser.file(`class A {${members.join('')}\n}`);
  const committed = [fileOf(methods)];
  for (let round = 1; round <= ROUNDS && state.stage === 'serving'; round++) {
    const changed = METHOD.replace('MinN', `Max${round}`).replace('long millis', 'long nanos');
    const file = fileOf(methods.with(round, changed.replace('null :', '0L :')));
    const revision = { history: afterSave(committed, file), file, settings: DEFAULTS };
    await findStale(engine, revision, { fixesFor: () => round === 2 });
    await setTimeout(PAUSE_MS, undefined, { ref: false });
  }
}
