// How much of a day a diary records, which decides whether a long gap is idle time or missing data.

import { DAY_MS, dayOf, HOUR_MS } from "../../calendar";
import { groupBy } from "../../maps";
import type { Episode } from "../../model/agenda/sample-days";
import { median } from "../../stats/summary";

const SPARSE_BLANK_MS = 8 * HOUR_MS;
const FEW_ROWS_A_DATE = 3;
const NEARLY_EVERY_DATE = 0.9;

export type Coverage = {
  /** The longest time with nothing written, on a typical date. */
  blankMs: number;
  /** It notes only some things, so that a long silence is part of an ordinary day. */
  isSparse: boolean;
  /** Of a diary of things that are not done daily, the longest silence that is still part of it. Otherwise 0. */
  longestPauseMs: number;
};

export function coverageOf(observations: Episode[][]): Coverage {
  const rows = observations.flat().sort((a, b) => a.startMs - b.startMs);
  const dates = [...groupBy(rows, ({ startMs }) => dayOf(startMs)).values()];
  const blankMs = median(dates.map(longestBlankMs));
  const isSparse = blankMs >= SPARSE_BLANK_MS;

  const daily = [...new Set(rows.map(({ behaviour }) => behaviour))].filter(
    (activity) =>
      dates.filter((date) => date.some(({ behaviour }) => behaviour === activity)).length >=
      NEARLY_EVERY_DATE * dates.length,
  );
  const overnight = rows.filter(
    ({ startMs, endMs }) => dayOf(endMs - 4 * HOUR_MS) > dayOf(startMs - 4 * HOUR_MS),
  );
  // Nobody skips a night, or several daily habits at once: on such a date the diary was not kept.
  const isOccasional =
    isSparse &&
    rows.length < FEW_ROWS_A_DATE * dates.length &&
    daily.length < 2 &&
    overnight.length < dates.length / 2;
  const days = dates.map(([{ startMs }]) => dayOf(startMs));
  const steps = days.slice(1).map((day, i) => day - days[i]);
  const usualStep = steps.length > 0 ? median(steps) : 1;
  return { blankMs, isSparse, longestPauseMs: isOccasional ? Math.max(7, 5 * usualStep) * DAY_MS : 0 };
}

/** Round the clock, as if the same date came again. */
function longestBlankMs(date: Episode[]): number {
  let [longestMs, latestMs] = [0, date[0].endMs];
  for (const { startMs, endMs } of date) {
    longestMs = Math.max(longestMs, startMs - latestMs);
    latestMs = Math.max(latestMs, endMs);
  }
  return Math.max(longestMs, date[0].startMs + DAY_MS - latestMs);
}
