export type Span = [from: number, to: number];

/** Where each place along one axis goes if no gap between the spans may be wider than `widest`. The first begins at 0. */
export function squeeze(spans: readonly Span[], widest: number): (place: number) => number {
  const sorted = spans.toSorted((a, b) => a[0] - b[0]);
  const gaps: Span[] = [];
  let reached = sorted[0][1];
  for (const [from, to] of sorted) {
    if (from - reached > widest) gaps.push([reached, from]);
    reached = Math.max(reached, to);
  }
  return (place) =>
    gaps.reduce(
      (moved, [from, to]) =>
        moved - Math.min(1, Math.max(0, (place - from) / (to - from))) * (to - from - widest),
      place - sorted[0][0],
    );
}
