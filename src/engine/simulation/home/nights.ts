// When someone usually sleeps, by her routine or by what was seen of her.

import { DAY_MS, HOUR_MS, MINUTE_MS, timeOfDayMs } from "../../calendar";
import { memoised } from "../../maps";
import { sampleDays } from "../../model/agenda/sample-days";
import type { Routine } from "../../model/routine";
import { randomStream } from "../../stats/random";

const SAMPLED_DAYS = 28;
const PART_MS = 15 * MINUTE_MS;
const PARTS = DAY_MS / PART_MS;
const USUALLY = 0.9;
/** How far a night may go either side of its middle, in parts. */
const REACH = (6 * HOUR_MS) / PART_MS;

/** The heart of a night begins so long after she is usually asleep, and ends so long before she usually wakes. */
const SETTLING_MS = HOUR_MS;
const BEFORE_WAKING_MS = 2 * HOUR_MS;
/** What begins between these times of day, and lasts an hour, is in the dark for most of the year. */
const DARK = { fromMs: 20 * HOUR_MS, toMs: 4 * HOUR_MS };

export type Nights = {
  isUsuallyAsleep(atMs: number): boolean;
  /** The middle of the nearest night. */
  nearest(atMs: number): number;
  /** A moment in the heart of the nearest night, `share` of the way through it. */
  inHeartOf(atMs: number, share: number): number;
};

/** The starts of those of the `usual` parts that are deep in her sleep, and in the dark unless she is a night owl. */
function heartOf(usualMs: number[]): number[] {
  const [firstMs, lastMs] = [usualMs[0], usualMs[usualMs.length - 1]];
  const deep = usualMs.filter(
    (ms) => ms >= firstMs + SETTLING_MS && ms + PART_MS <= lastMs - BEFORE_WAKING_MS,
  );
  const dark = deep.filter((ms) => timeOfDayMs(ms) >= DARK.fromMs || timeOfDayMs(ms) < DARK.toMs);
  return dark.length > 0 ? dark : deep;
}

/** `sleeps` are all that she had in so many `days`. */
export function nightsFrom(sleeps: readonly { startMs: number; endMs: number }[], days: number): Nights {
  const asleep = new Float64Array(PARTS);
  for (const { startMs, endMs } of sleeps)
    for (let part = Math.ceil(startMs / PART_MS); part * PART_MS < endMs; part++) asleep[part % PARTS]++;
  const nightsAt = (part: number) => asleep[(part + PARTS) % PARTS];
  // Each part of the day is scored by the sleep around it, the nearest counting most.
  const depths = asleep.map((_, part) => {
    let depth = 0;
    for (let by = -REACH; by <= REACH; by++) depth += nightsAt(part + by) * (REACH - Math.abs(by));
    return depth;
  });
  const middle = depths.indexOf(Math.max(...depths));
  const middleMs = middle * PART_MS;
  const around = Array.from({ length: 2 * REACH + 1 }, (_, index) => middle - REACH + index);
  // Someone who is never sure to be asleep still has hours when it is likeliest.
  const most = Math.max(...around.map(nightsAt));
  const heartMs = heartOf(around.flatMap((part) => (nightsAt(part) >= USUALLY * most ? part * PART_MS : [])));
  const nearest = (atMs: number) => middleMs + Math.round((atMs - middleMs) / DAY_MS) * DAY_MS;
  return {
    isUsuallyAsleep: (atMs) => asleep[Math.floor(timeOfDayMs(atMs) / PART_MS)] >= USUALLY * days,
    nearest,
    inHeartOf(atMs, share) {
      if (heartMs.length === 0) return nearest(atMs);
      const parts = share * heartMs.length;
      return nearest(atMs) - middleMs + heartMs[Math.floor(parts)] + Math.floor((parts % 1) * PART_MS);
    },
  };
}

export const nightsOf = memoised((routine: Routine): Nights => {
  const sampled = sampleDays(routine, SAMPLED_DAYS, (...keys) => randomStream(0, ...keys));
  return nightsFrom(
    sampled.filter(({ behaviour }) => routine.behaviours[behaviour].isSleep),
    SAMPLED_DAYS,
  );
});
