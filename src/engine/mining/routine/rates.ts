// A first estimate of how often a need arises, from the time in which its clock would have been running.
import { DAY_MS, dayOf, HOUR_MS, hourOf, isWeekend } from "../../calendar";
import type { Rate } from "../../model/routine";
import { exp, ln } from "../../stats/math";
import { sum } from "../../stats/summary";
import type { Bout } from "./bouts";
import { curveFor } from "./curves";
import type { Diary } from "./diary";

export type Clock = "awake" | "idle" | "asleep";

/** A stretch within one hour in which nothing starts or ends. `doing` is the latest started, or -1. */
export type ActivitySpan = { fromMs: number; ms: number; doing: number; isInSleep: boolean };

export type FittedRate = {
  rate: Rate;
  gaps: number[];
  /** By the hour, on an average weekday and weekend day (the same unless they differ). */
  starts: [number[], number[]];
  timesADay: number;
  /** By the hour, the time in which its clock ran. */
  exposure: number[];
  /** By the hour, the share of the time in which she was awake or, for a rate in sleep, asleep. */
  chances: number[];
};

export function activitySpansOf(bouts: Bout[], sleep: number | undefined): ActivitySpan[] {
  const spans: ActivitySpan[] = [];
  let open: Bout[] = [];
  for (let next = 0, nowMs = bouts[0].startMs; next < bouts.length || open.length > 0; ) {
    while (bouts[next]?.startMs <= nowMs) open.push(bouts[next++]);
    open = open.filter(({ endMs }) => endMs > nowMs);
    const untilMs = Math.min(
      (Math.floor(nowMs / HOUR_MS) + 1) * HOUR_MS,
      bouts[next]?.startMs ?? Number.POSITIVE_INFINITY,
      ...open.map(({ endMs }) => endMs),
    );
    spans.push({
      fromMs: nowMs,
      ms: untilMs - nowMs,
      doing: open.at(-1)?.behaviour ?? -1,
      isInSleep: open.some(({ behaviour }) => behaviour === sleep),
    });
    nowMs = untilMs;
  }
  return spans;
}

/** Spreads each hour's amount over its neighbours, as a normal curve of this many hours would. */
export function blurred(byHour: number[], hours: number): number[] {
  const spreads = byHour.map((_, apart) => Math.min(apart, 24 - apart) / hours);
  const kernel = spreads.map((spread) => exp(-(spread * spread) / 2));
  const total = sum(kernel);
  return byHour.map(
    (_, at) => sum(byHour.map((amount, from) => amount * kernel[(at - from + 24) % 24])) / total,
  );
}

/** Whether counts stray from the expected shares by more than chance would, by about `deviations` of the G statistic. */
function differsFrom(counts: number[], expected: number[], deviations: number): boolean {
  const blocks = (byHour: number[]) =>
    Array.from({ length: 8 }, (_, block) => sum(byHour.slice(3 * block, 3 * block + 3)));
  const [seen, due] = [blocks(counts), blocks(expected).map((each) => (each * sum(counts)) / sum(expected))];
  const freedom = Math.max(1, due.filter((each) => each > 0.5).length - 1);
  const statistic =
    2 * sum(seen.map((count, block) => (count > 0 ? count * ln(count / (due[block] + 0.01)) : 0)));
  return statistic > freedom + deviations * Math.sqrt(2 * freedom);
}

/** `own` are the bouts that this rate is to account for. */
export function fitRate(
  own: Bout[],
  clock: Clock,
  spans: ActivitySpan[],
  diary: Diary,
  sleep: number | undefined,
): FittedRate {
  const { behaviour } = own[0];
  const running = spans.filter(({ doing, isInSleep }) =>
    clock === "idle" ? doing < 0 : clock === "asleep" ? doing === sleep : !isInSleep && doing !== behaviour,
  );
  const exposure = new Array<number>(24).fill(1);
  for (const { fromMs, ms } of running) exposure[hourOf(fromMs)] += ms;
  const chances = exposure.map(() => 0);
  for (const { fromMs, ms, isInSleep } of spans)
    if (isInSleep === (clock === "asleep")) chances[hourOf(fromMs)] += ms / HOUR_MS / diary.days.all;
  const [weekdays, weekends] = [false, true].map((weekend) => {
    const counts = new Array<number>(24).fill(0);
    for (const { startMs, movedDays } of own)
      if (isWeekend(dayOf(startMs) - movedDays) === weekend) counts[hourOf(startMs)]++;
    return counts;
  });
  const counts = weekdays.map((count, hour) => count + weekends[hour]);
  // The fewer the starts, the less their exact hours mean.
  const smooth = (byHour: number[]) => blurred(byHour, Math.min(1, 2.2 / Math.cbrt(sum(byHour) + 1)));
  const overall = own.length / sum(exposure);
  const hourly = differsFrom(counts, exposure, 0.5)
    ? smooth(counts).map((count, hour) => count / (overall * (exposure[hour] + sum(exposure) / 240)))
    : undefined;

  const { days } = diary;
  const dueAtWeekends = (sum(counts) * days.weekends) / days.all;
  const differ =
    Math.min(days.weekdays, days.weekends) >= 6 &&
    (differsFrom(weekends, counts, 4) ||
      Math.abs(sum(weekends) - dueAtWeekends) > 3.5 * Math.sqrt((dueAtWeekends * days.weekdays) / days.all));
  const daily = (byHour: number[], dayCount: number) => smooth(byHour).map((count) => count / dayCount);

  const gaps = own.map(() => 0);
  let next = 0;
  for (const { fromMs, ms } of running) {
    while (own[next]?.startMs <= fromMs) next++;
    if (next < gaps.length) gaps[next] += ms * (hourly?.[hourOf(fromMs)] ?? 1);
  }
  gaps.shift();
  const gap =
    gaps.length < 8 || sum(gaps) === 0
      ? { family: "exponential" as const, scale: Math.max(1000, Math.min(1 / overall, 365 * DAY_MS)) }
      : curveFor(gaps, clock === "idle" ? "lomax" : "exponential");
  const weights = hourly ?? (differ ? exposure.map(() => 1) : undefined);
  return {
    rate: { gap, ...(weights && { hourly: weights }), ...(differ && { weekendHourly: weights?.slice() }) },
    gaps,
    starts: differ
      ? [daily(weekdays, days.weekdays), daily(weekends, days.weekends)]
      : [daily(counts, days.all), daily(counts, days.all)],
    timesADay: own.length / days.all,
    exposure,
    chances,
  };
}
