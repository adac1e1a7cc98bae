// When a carer or a visitor comes to a home.
import { z } from "zod";
import { DAY_MS, dayOf, MINUTE_MS, weekdayOf } from "../../calendar";
import type { Random } from "../../stats/random";

export const TIMETABLE_LIMITS = { times: 12, giveOrTakeMinutes: 360 };

export const visitTimeSchema = z.object({
  /** 0 is Monday. */
  days: z.array(z.int().min(0).max(6)),
  minute: z.number().min(0).lt(1440),
  /** She is up to so much early or late, and most often about on time. */
  giveOrTakeMinutes: z.number().min(0).max(TIMETABLE_LIMITS.giveOrTakeMinutes),
  /** The share of those days on which she comes. */
  chance: z.number().min(0).max(1),
});

export type VisitTime = z.infer<typeof visitTimeSchema>;

export function visitsAWeek(times: readonly VisitTime[]): number {
  return times.reduce((total, { days, chance }) => total + new Set(days).size * chance, 0);
}

/** Each time has its own stream, and draws on every day, so that changing one leaves all other visits as they were. */
export function* arrivals(
  times: readonly VisitTime[],
  { fromMs, toMs }: { fromMs: number; toMs: number },
  streamOf: (time: number) => Random,
): Generator<number> {
  const streams = times.map((_, time) => streamOf(time));
  for (let day = dayOf(fromMs); day * DAY_MS < toMs; day++) {
    const due = times.flatMap(({ days, minute, giveOrTakeMinutes, chance }, time) => {
      const random = streams[time];
      const [comes, off] = [random() < chance, random() - random()];
      const atMs = day * DAY_MS + Math.round((minute + off * giveOrTakeMinutes) * MINUTE_MS);
      return comes && days.includes(weekdayOf(day)) && atMs >= fromMs && atMs < toMs ? atMs : [];
    });
    yield* due.sort((a, b) => a - b);
  }
}
