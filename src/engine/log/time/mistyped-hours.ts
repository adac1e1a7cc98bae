// A time typed with the wrong hour would move its step out of place, and make a visit of minutes last for hours.

import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import { median } from "../../stats/summary";
import { eachGroup, type Groups, type RowTimes } from "./timed-rows";

/** Neighbours further apart leave room for too many minutes, and then a fit proves nothing. */
const NEAR_MS = 30 * MINUTE_MS;
/** A date further off is a placeholder, which has a check of its own. */
const FURTHEST_MS = 400 * DAY_MS;
const BESIDE_ONE_MS = 20 * MINUTE_MS;
/** If more of the rows go back in time, the file is simply not in order. */
const MOST_BACKWARD = 0.2;

/**
 * Forgets each lone time that is far from those on the rows around it, but would lie between them with another hour.
 * `turnMs` is how long the clock takes to come round, or infinity if times have dates.
 */
export function forgetMistypedHours(times: RowTimes, groups: Groups, turnMs: number): void {
  const { ms } = times.start.ms.some(Number.isFinite) ? times.start : times.end;
  const timed: { row: number; group: number }[] = [];
  /** The shorter way round the clock: negative if `to` is earlier. */
  function between(from: number, to: number): number {
    const apartMs = (ms[timed[to]?.row] ?? Number.NaN) - (ms[timed[from]?.row] ?? Number.NaN);
    return Number.isFinite(turnMs) ? apartMs - Math.round(apartMs / turnMs) * turnMs : apartMs;
  }
  if (!hasBackwardRow(ms, groups)) return;
  const lengthsMs: number[] = [];
  let backward = 0;
  for (const rows of eachGroup(groups)) {
    let lengthMs = 0;
    for (const row of rows) {
      if (Number.isNaN(ms[row])) continue;
      const at = timed.push({ row, group: lengthsMs.length }) - 1;
      if (timed[at - 1]?.group !== lengthsMs.length) continue;
      if (between(at - 1, at) < 0) backward++;
      lengthMs += between(at - 1, at);
    }
    lengthsMs.push(lengthMs);
  }
  if (backward > Math.max(1, MOST_BACKWARD * timed.length)) return;

  const usualMs = median(lengthsMs);
  const areNear = (from: number, to: number) => between(from, to) >= 0 && between(from, to) <= NEAR_MS;
  const pastTheHourMs = (apartMs: number) => ((apartMs % HOUR_MS) + HOUR_MS) % HOUR_MS;
  const together = (a: number, b: number) => timed[a]?.group === timed[b]?.group;
  const isBetween = (at: number) =>
    areNear(at - 1, at + 1) &&
    Math.abs(between(at - 1, at)) < FURTHEST_MS &&
    (together(at - 1, at) || together(at, at + 1)) &&
    // The first or last step of an observation can be far from the rest and still in order.
    Math.abs(between(at - 1, at)) > Math.max(NEAR_MS, together(at - 1, at + 1) ? 0 : 3 * usualMs) &&
    pastTheHourMs(between(at - 1, at)) <= between(at - 1, at + 1);
  /** The first or last of an observation has one neighbour, and must be on the wrong side of it by far. */
  const isAtAnEdge = (from: number, to: number, pair: number) =>
    together(from, to) &&
    together(pair, pair + 1) &&
    areNear(pair, pair + 1) &&
    between(from, to) < -Math.max(NEAR_MS, 2 * usualMs) &&
    pastTheHourMs(between(from, to)) <= BESIDE_ONE_MS;
  const tests = [
    isBetween,
    (at: number) =>
      (!together(at - 1, at) && isAtAnEdge(at, at + 1, at + 1)) ||
      (!together(at, at + 1) && isAtAnEdge(at - 1, at, at - 2)),
  ];
  for (const isMistyped of tests) {
    for (const [at, { row }] of timed.entries()) {
      if (!isMistyped(at)) continue;
      ms[row] = Number.NaN;
      times.mistyped.add(row);
    }
  }
}

function hasBackwardRow(ms: Float64Array, { rows }: Groups): boolean {
  return rows.some((row, at) => at > 0 && ms[row] < ms[rows[at - 1]] - NEAR_MS);
}
