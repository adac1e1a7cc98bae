// How much simulated days resemble real ones.

import { HOUR_MS, hourOf, timeOfDayMs } from "../../calendar";
import type { Episode } from "../../model/agenda/sample-days";
import { type KsResult, ksBetween } from "../../stats/kolmogorov-smirnov";
import { addTo, average, sortedCopy, sum } from "../../stats/summary";

export type Doing = { activity: string; startMs: number; endMs: number };

/** Some activities in order of start, and the time for which they are the whole record. */
export type RecordedPeriod = { fromMs: number; toMs: number; doings: Doing[] };

/** For each hour of the day, the share of time in each activity. Time with none is under null. */
export type TimeUse = Map<string | null, number>[];

const FEWEST_TO_TEST = 10;

/** `names` are those of the behaviours that the episodes index. */
export function doingsOf(episodes: Episode[], names: string[]): Doing[] {
  return episodes.map(({ behaviour, startMs, endMs }) => ({ activity: names[behaviour], startMs, endMs }));
}

/** Where activities overlap, the latest started wins. */
export function timeUseOf(spans: RecordedPeriod[]): TimeUse {
  const hours = Array.from({ length: 24 }, () => new Map<string | null, number>());
  for (const { fromMs, toMs, doings } of spans) {
    let open: Doing[] = [];
    for (let next = 0, nowMs = fromMs; nowMs < toMs; ) {
      while (doings[next]?.startMs <= nowMs) open.push(doings[next++]);
      open = open.filter(({ endMs }) => endMs > nowMs);
      const top = open.at(-1);
      const untilMs = Math.min(
        toMs,
        (Math.floor(nowMs / HOUR_MS) + 1) * HOUR_MS,
        doings[next]?.startMs ?? toMs,
        top?.endMs ?? toMs,
      );
      addTo(hours[hourOf(nowMs)], top?.activity ?? null, untilMs - nowMs);
      nowMs = untilMs;
    }
  }
  return hours.map((hour) => {
    const total = sum([...hour.values()]);
    return total === 0
      ? new Map([[null, 1]])
      : new Map([...hour].map(([activity, ms]) => [activity, ms / total]));
  });
}

/** Half the summed difference in shares, averaged over the hours: 0 for the same, 1 for nothing in common. */
export function timeUseDistance(a: TimeUse, b: TimeUse): number {
  const sharedIn = (hour: number) =>
    sum([...a[hour]].map(([activity, share]) => Math.min(share, b[hour].get(activity) ?? 0)));
  return average(a.map((_, hour) => 1 - sharedIn(hour)));
}

export type KsRow = { activity: string; count: number; start: KsResult; duration: KsResult };

/**
 * Two-sample tests of start time and duration, for each activity that the real days have often enough. Both sides are
 * read to the `tickMs` of the diary's clock.
 */
export function ksRows(real: Doing[], other: Doing[], tickMs = 1): KsRow[] {
  const ticks = (values: number[]) => sortedCopy(values.map((ms) => Math.round(ms / tickMs)));
  return [...new Set(real.map(({ activity }) => activity))].flatMap((activity) => {
    const [a, b] = [real, other].map((doings) => doings.filter((doing) => doing.activity === activity));
    const test = (measure: (doing: Doing) => number) =>
      b.length === 0 ? { distance: 1, p: 0 } : ksBetween(ticks(a.map(measure)), ticks(b.map(measure)));
    if (a.length < FEWEST_TO_TEST) return [];
    return {
      activity,
      count: a.length,
      start: test(({ startMs }) => timeOfDayMs(startMs)),
      duration: test(({ startMs, endMs }) => endMs - startMs),
    };
  });
}

export function testsPassed(rows: KsRow[]): number {
  return rows.flatMap(({ start, duration }) => [start, duration]).filter(({ p }) => p > 0.05).length;
}
