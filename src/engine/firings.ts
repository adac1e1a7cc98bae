/** When one sensor was on, in order and never overlapping. One that was on at the end has no `offMs` but `Infinity`. */
export type Firings = { onMs: Float64Array; offMs: Float64Array };

/** The union of spans given as their starts and ends, in any order. */
export function unionOf(starts: ArrayLike<number>, ends: ArrayLike<number>): Firings {
  const [onMs, offMs] = [starts, ends].map((times) => Float64Array.from(times).sort());
  let rows = 0;
  for (let i = 0; i < onMs.length; i++) {
    if (rows === 0 || onMs[i] > offMs[rows - 1]) onMs[rows++] = onMs[i];
    offMs[rows - 1] = offMs[i];
  }
  return { onMs: onMs.slice(0, rows), offMs: offMs.slice(0, rows) };
}
