// Infers the day of a bare time of day, and a missing AM or PM, from the order of the rows.

import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import type { Groups, RowTimes, Times } from "./timed-rows";
import { eachGroup } from "./timed-rows";

/** A time of day that falls back by more than this has passed midnight; by less, it is out of order. */
const NEXT_DAY_START_MS = 12 * HOUR_MS;
const NEXT_DAY_END_MS = 6 * HOUR_MS;
const HALF_DAY_MS = DAY_MS / 2;
/** An observation carries on from the one above it if it begins no earlier than this before that one ends. */
const OVERLAP_MS = 30 * MINUTE_MS;
/** The longest pauses between observations across which midnight, noon, and noon before a small hour are inferred. */
const LONGEST_PAUSE_MS = { midnight: 6 * HOUR_MS, noon: 3 * HOUR_MS, lunch: 8 * HOUR_MS };

export function endOnDayOfStart({ start, end }: RowTimes): void {
  start.ms.forEach((startMs, row) => {
    const zoneMs = start.zoneMinutes[row] * MINUTE_MS;
    end.ms[row] += Math.floor((startMs + zoneMs) / DAY_MS) * DAY_MS - zoneMs;
    end.zoneMinutes[row] = start.zoneMinutes[row];
    if (end.ms[row] < startMs - NEXT_DAY_END_MS) end.ms[row] += DAY_MS;
  });
}

/** The fewest whole turns of the clock that bring a time up to `leastMs`. */
function turnsMs(ms: number, leastMs: number, turnMs: number): number {
  return ms < leastMs ? Math.ceil((leastMs - ms) / turnMs) * turnMs : 0;
}

/** A date for a whole session is its first. Where rows have several, only work that goes straight on passes midnight. */
export function passMidnights({ start, end }: RowTimes, groups: Groups, days?: Float64Array): boolean {
  let passed = false;
  let [latestMs, openedMs, lastRow] = [Number.NaN, Number.NaN, 0];
  for (const group of eachGroup(groups)) {
    const oneDate = !days || group.every((row) => days[row] === days[group[0]]);
    // Visits follow one another through a night, but one person's whole day does not follow another's.
    if (group[0] < lastRow || latestMs - openedMs > HALF_DAY_MS) latestMs = Number.NaN;
    let isOpening = true;
    for (const row of group) {
      const firstMs = Number.isNaN(start.ms[row]) ? end.ms[row] : start.ms[row];
      if (Number.isNaN(firstMs)) continue;
      if (days?.[row] !== days?.[lastRow]) [latestMs, openedMs] = [Number.NaN, firstMs];
      let carriedMs = turnsMs(firstMs, latestMs - (isOpening ? OVERLAP_MS : NEXT_DAY_START_MS), DAY_MS);
      const longestMs = isOpening ? LONGEST_PAUSE_MS.midnight : oneDate ? DAY_MS : HOUR_MS;
      if (firstMs + carriedMs - latestMs > longestMs) carriedMs = 0;
      if (isOpening) openedMs = firstMs + carriedMs;
      const overnight = end.ms[row] < start.ms[row] - NEXT_DAY_END_MS;
      start.ms[row] += carriedMs;
      end.ms[row] += carriedMs + (overnight ? DAY_MS : 0);
      passed ||= overnight || carriedMs > 0;
      latestMs = firstMs + carriedMs;
      if (end.ms[row] > latestMs) latestMs = end.ms[row];
      [isOpening, lastRow] = [false, row];
    }
  }
  return passed;
}

/**
 * On a twelve-hour clock, 12:58 is followed by 1:02, and a time with no AM or PM is in the half of the day that its
 * neighbours are in. Says whether any time was moved.
 */
export function passNoons({ start, end }: RowTimes, groups: Groups, days?: Float64Array): boolean {
  let passed = false;
  let [latestMs, lastRow] = [Number.NaN, 0];
  /** The bare times since the clock was last picked up afresh, while nothing has said which half they are in. */
  let unsettled: [Times, number][] | undefined;
  for (const group of eachGroup(groups)) {
    if (group[0] < lastRow) latestMs = Number.NaN;
    let isOpening = true;
    for (const row of group) {
      if (days?.[row] !== days?.[lastRow]) latestMs = Number.NaN;
      lastRow = row;
      for (const side of [start, end]) {
        const writtenMs = side.ms[row];
        if (Number.isNaN(writtenMs)) continue;
        const turnMs = side.isBare?.[row] ? HALF_DAY_MS : DAY_MS;
        let ms: number =
          writtenMs + turnsMs(writtenMs, latestMs - (isOpening ? OVERLAP_MS : turnMs / 2), turnMs);
        const longestMs = LONGEST_PAUSE_MS[writtenMs < 6 * HOUR_MS ? "lunch" : "noon"];
        const isAfresh = Number.isNaN(latestMs) || (isOpening && ms - latestMs > longestMs);
        if (isAfresh) ms = writtenMs;
        if (turnMs === HALF_DAY_MS) {
          if (isAfresh) unsettled = [];
          unsettled?.push([side, row]);
        } else {
          // "2:05" and then "2:08 pm".
          const pauseMs = ms - latestMs - HALF_DAY_MS;
          for (const [{ ms: earlier }, at] of (pauseMs >= 0 && pauseMs <= HOUR_MS && unsettled) || []) {
            earlier[at] += HALF_DAY_MS;
            passed = true;
          }
          unsettled = undefined;
        }
        passed ||= ms !== writtenMs;
        side.ms[row] = ms;
        [latestMs, isOpening] = [ms, false];
      }
    }
  }
  return passed;
}
