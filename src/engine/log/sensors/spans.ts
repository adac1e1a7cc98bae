// Lists of spans of time, in order of start. Each operation passes over them once.

export type Span = { startMs: number; endMs: number };

export const lengthOf = ({ startMs, endMs }: Span): number => endMs - startMs;

export const inOrder = <Of extends Span>(spans: readonly Of[]): Of[] =>
  spans.toSorted((a, b) => a.startMs - b.startMs || b.endMs - a.endMs);

export const lasting = <Of extends Span>(spans: readonly Of[], leastMs: number): Of[] =>
  spans.filter((span) => lengthOf(span) >= leastMs);

/** In groups, within which no span starts more than `pauseMs` after the others have ended. */
export function grouped<Of extends Span>(spans: readonly Of[], pauseMs: number): Of[][] {
  const groups: Of[][] = [];
  let latestMs = Number.NEGATIVE_INFINITY;
  for (const span of spans) {
    if (span.startMs - latestMs > pauseMs) groups.push([]);
    groups[groups.length - 1].push(span);
    latestMs = Math.max(latestMs, span.endMs);
  }
  return groups;
}

export function extentOf(spans: readonly Span[]): Span {
  return {
    startMs: spans[0].startMs,
    endMs: spans.reduce((ms, { endMs }) => Math.max(ms, endMs), spans[0].endMs),
  };
}

export const joined = (spans: readonly Span[], pauseMs = 0): Span[] => grouped(spans, pauseMs).map(extentOf);

/** The parts of `spans` that lie outside `covers`, which do not overlap one another. */
export function outside<Of extends Span>(spans: readonly Of[], covers: readonly Span[]): Of[] {
  const parts: Of[] = [];
  let first = 0;
  for (const span of spans) {
    while (first < covers.length && covers[first].endMs <= span.startMs) first++;
    let { startMs } = span;
    for (let c = first; c < covers.length && covers[c].startMs < span.endMs; c++) {
      if (covers[c].startMs > startMs) parts.push({ ...span, startMs, endMs: covers[c].startMs });
      startMs = Math.max(startMs, covers[c].endMs);
    }
    if (startMs < span.endMs) parts.push(startMs === span.startMs ? span : { ...span, startMs });
  }
  return parts;
}

export function sharedMs(a: Span, b: Span): number {
  return Math.max(0, Math.min(a.endMs, b.endMs) - Math.max(a.startMs, b.startMs));
}
