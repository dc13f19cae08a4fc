/** A half-open range of UTF-16 offsets into a file's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Whether two spans overlap or meet, as a cursor at the end of a word is still on it. */
export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** The index of the first of the sorted spans that starts at or after the offset. */
export function firstFrom(sorted: readonly Span[], offset: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Those of the sorted spans that start inside `outer`. */
export function startingIn<T extends Span>(sorted: readonly T[], outer: Span): T[] {
  return sorted.slice(firstFrom(sorted, outer.start), firstFrom(sorted, outer.end));
}

export function byStart(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}
