import type { State } from '../state.ts';

export function shutdown(state: State): void {
  state.stage = 'shut down';
  for (const { debtTimer } of state.documents.values()) clearTimeout(debtTimer);
  state.documents.clear();
}
