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

/** The places that some spans cover, searched by bisection. */
export class SpanSet {
  private readonly sorted: Span[] = [];

  constructor(spans: readonly Span[] = []) {
    for (const span of spans.toSorted(byStart)) this.add(span);
  }

  contains(span: Span): boolean {
    const last = this.sorted[firstFrom(this.sorted, span.start + 1) - 1];
    return last !== undefined && contains(last, span);
  }

  touches(span: Span): boolean {
    const last = this.sorted[firstFrom(this.sorted, span.end + 1) - 1];
    return last !== undefined && touches(last, span);
  }

  /** Spans that touch become one. */
  add(span: Span): void {
    const to = firstFrom(this.sorted, span.end + 1);
    let from = to;
    while ((this.sorted[from - 1]?.end ?? -1) >= span.start) from--;
    const joined = this.sorted.slice(from, to);
    const start = Math.min(span.start, joined[0]?.start ?? Infinity);
    this.sorted.splice(from, to - from, {
      start,
      end: Math.max(span.end, joined.at(-1)?.end ?? 0),
    });
  }
}

/** Those of the sorted spans that start inside `outer`. */
export function startingIn<T extends Span>(sorted: readonly T[], outer: Span): T[] {
  return sorted.slice(firstFrom(sorted, outer.start), firstFrom(sorted, outer.end));
}

export function byStart(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}
