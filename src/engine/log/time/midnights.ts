// Infers the day of a bare time of day, and a missing AM or PM, from the order of the rows.

import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import type { Groups, RowTimes } from "./timed-rows";
import { eachGroup } from "./timed-rows";

/** A time of day that falls back by more than this has passed midnight; by less, it is out of order. */
const NEXT_DAY_START_MS = 12 * HOUR_MS;
const NEXT_DAY_END_MS = 6 * HOUR_MS;
const HALF_DAY_MS = DAY_MS / 2;

export function endOnDayOfStart({ start, end }: RowTimes): void {
  start.ms.forEach((startMs, row) => {
    const zoneMs = start.zoneMinutes[row] * MINUTE_MS;
    end.ms[row] += Math.floor((startMs + zoneMs) / DAY_MS) * DAY_MS - zoneMs;
    end.zoneMinutes[row] = start.zoneMinutes[row];
    if (end.ms[row] < startMs - NEXT_DAY_END_MS) end.ms[row] += DAY_MS;
  });
}

/** Where each row has its own date, only ends can pass midnight; a date for a whole session is its first. */
export function passMidnights({ start, end }: RowTimes, groups: Groups, days?: Float64Array): boolean {
  let passed = false;
  for (const group of eachGroup(groups)) {
    const oneDate = !days || group.every((row) => days[row] === days[group[0]]);
    let latestMs = Number.NaN;
    for (const row of group) {
      const firstMs = Number.isNaN(start.ms[row]) ? end.ms[row] : start.ms[row];
      const behindMs = latestMs - NEXT_DAY_START_MS - firstMs;
      const carriedMs = oneDate && behindMs > 0 ? Math.ceil(behindMs / DAY_MS) * DAY_MS : 0;
      const overnight = end.ms[row] < start.ms[row] - NEXT_DAY_END_MS;
      start.ms[row] += carriedMs;
      end.ms[row] += carriedMs + (overnight ? DAY_MS : 0);
      passed ||= overnight || carriedMs > 0;
      if (!Number.isNaN(firstMs)) latestMs = firstMs + carriedMs;
      if (end.ms[row] > latestMs) latestMs = end.ms[row];
    }
  }
  return passed;
}

/** On a twelve-hour clock with no AM or PM, 12:58 is followed by 1:02. Says whether that ever happened. */
export function passNoons({ start, end }: RowTimes, groups: Groups, days?: Float64Array): boolean {
  let passed = false;
  for (const group of eachGroup(groups)) {
    let latestMs = Number.NaN;
    for (const [i, row] of group.entries()) {
      if (days && days[row] !== days[group[i - 1]]) latestMs = Number.NaN;
      for (const { ms } of [start, end]) {
        while (ms[row] < latestMs - HALF_DAY_MS / 2) {
          ms[row] += HALF_DAY_MS;
          passed = true;
        }
        if (!Number.isNaN(ms[row])) latestMs = ms[row];
      }
    }
  }
  return passed;
}
