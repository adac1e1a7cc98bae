// Limits that are learnt: what is usual, and how far beyond it something must go.

import { HOUR_MS, hourOf } from "../calendar";
import type { LearntLimit } from "../simulation/scenario/alarm-rule";
import type { Period } from "./spells";

/** The margin allowed beyond the usual, as a share of it, at sensitivities 1 to 9. */
const MARGINS = [4, 3, 2.2, 1.6, 1.1, 0.7, 0.4, 0.15, 0];

export const SENSITIVITIES = MARGINS.map((_, index) => index + 1);

export function withMargin(usual: number, widest: number, sensitivity: number): number {
  return usual + MARGINS[sensitivity - 1] * Math.min(usual, widest);
}

/** The two longest spells seen. The second is taken as usual, so that one odd day does not set the limit. */
type Longest = [first: number, second: number];

/** One thing's longest spells in each hour of the day, and then in the whole day. */
export type Lengths = Longest[];

const ALL_DAY = 24;

function note(longest: Longest, ms: number): void {
  if (ms <= longest[1]) return;
  longest[1] = Math.min(ms, longest[0]);
  longest[0] = Math.max(ms, longest[0]);
}

export function lengthsOf(spells: readonly Period[], { leastMs, widestMs }: LearntLimit): Lengths {
  const hours = Array.from({ length: ALL_DAY + 1 }, (): Longest => [0, 0]);
  for (const { fromMs, toMs } of spells) {
    const ms = toMs - fromMs;
    note(hours[ALL_DAY], ms);
    if (ms <= leastMs) continue;
    // A spell speaks for the hours around its start, and for each later one with the time that it still had to run.
    const first = Math.floor(fromMs / HOUR_MS);
    for (let hour = first - 1; hour <= Math.min(first + 22, toMs / HOUR_MS + 1); hour++) {
      const leftMs = Math.min(ms, toMs - (hour - 1) * HOUR_MS);
      note(hours[hourOf(hour * HOUR_MS)], Math.max(leftMs, Math.min(ms, widestMs)));
    }
  }
  return hours;
}

export function hasRhythm(lengths: Lengths | undefined): boolean {
  return !!lengths && lengths[ALL_DAY][1] > 0;
}

/** For a spell that begins at `fromMs`. */
export function usualMs(limit: LearntLimit, lengths: Lengths | undefined, fromMs: number): number {
  const [longest, second] = lengths?.[ALL_DAY] ?? [0, 0];
  const hourly = lengths?.[hourOf(fromMs)][1] ?? 0;
  switch (limit.usual) {
    case "longest":
      return Math.max(limit.leastMs, longest);
    case "second-longest":
      return Math.max(limit.leastMs, second);
    case "hour-alone":
      return Math.max(limit.leastMs, hourly);
    case "hour":
      return Math.max(limit.leastMs, hourly, Math.min(second, limit.widestMs));
  }
}
