import type { State } from '../state.ts';

export function shutdown(state: State): void {
  state.shutDown = true;
  for (const { debtTimer } of state.documents.values()) clearTimeout(debtTimer);
  state.documents.clear();
}
