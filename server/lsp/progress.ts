import type { State } from './state.ts';

/** Quicker work would only make the editor flicker. */
const PATIENCE_MS = 500;

/** Shows the user that some work is going on, if it lasts and the client can. */
export function withProgress<Result>(
  { client, connection }: State,
  title: string,
  work: Promise<Result>,
): Promise<Result> {
  if (!client.showsProgress) return work;
  async function show(): Promise<void> {
    const progress = await connection.window.createWorkDoneProgress();
    progress.begin(title);
    await Promise.allSettled([work]);
    progress.done();
  }
  const timer = setTimeout(() => void show().catch(() => undefined), PATIENCE_MS);
  return work.finally(() => clearTimeout(timer));
}
