/** The versions of one open file that its units are judged against. */
import type { JavaFile } from '../java/model.ts';
import type { JavaParser } from '../java/parser.ts';
import { afterSave, type History } from '../stale/baselines.ts';
import { applyEdits, changedSpan, type TextEdit } from '../text/edit.ts';
import { committedText, whereIs } from './changes.ts';
import { onlyCommittedSince } from './head.ts';

export interface Snapshots {
  /** The commit that was checked out when git was last asked. */
  readonly head?: string;
  readonly history: History;
}

/** The same in little room: each snapshot as the edit that makes it from the one before. */
export interface PackedSnapshots {
  readonly head?: string;
  readonly edits: readonly TextEdit[];
}

export function pack({ head, history }: Snapshots): PackedSnapshots {
  const edits = history.map(({ text }, at) => changedSpan(history[at - 1]?.text ?? '', text));
  // A slice would keep the whole of its string alive, and a copy does not.
  return { head, edits: structuredClone(edits) };
}

export function unpack(parser: JavaParser, { head, edits }: PackedSnapshots): Snapshots {
  let text = '';
  return { head, history: edits.map((edit) => parser.file((text = applyEdits(text, [edit])))) };
}

export const NO_SNAPSHOTS: Snapshots = { history: [] };

export interface Moment {
  readonly path?: string;
  readonly head?: string;
  readonly file: JavaFile;
  readonly encoding: string;
  /** Told when git fails. The file is then taken for one that git does not have. */
  readonly onFailure: (error: unknown) => undefined;
}

/** Starts from `HEAD` when a file is opened, and again after a checkout, pull or rebase. */
export async function followHead(
  parser: JavaParser,
  snapshots: Snapshots,
  { path, head, file, encoding, onFailure }: Moment,
): Promise<Snapshots> {
  const started = snapshots.history.length > 0;
  if (path === undefined || head === undefined) return started ? snapshots : { history: [file] };
  if (started && head === snapshots.head) return snapshots;
  if (
    started &&
    (await onlyCommittedSince(whereIs(path).folder, snapshots.head).catch(onFailure))
  ) {
    return { ...snapshots, head };
  }
  const text = await committedText(path, file.text, head, encoding).catch(onFailure);
  if (text === undefined || text === file.text) return { head, history: [file] };
  return withSave({ head, history: [parser.file(text)] }, file);
}

export function withSave(snapshots: Snapshots, saved: JavaFile): Snapshots {
  if (snapshots.history.at(-1) === saved) return snapshots;
  return { ...snapshots, history: afterSave(snapshots.history, saved) };
}
