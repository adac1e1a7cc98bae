// Whether each activity is done as often, and for as long in all, as the diary has it.

import { dayOf, MINUTE_MS } from "../../calendar";
import { type Diary, dailyTotals } from "../../mining/routine/diary";
import { FIRST_DAY_MS } from "../../model/agenda/sample-days";
import { average, sumOfSquaredDeviations } from "../../stats/summary";
import type { Doing } from "./measures";

const CLOSE_SHARE = 0.1;
const FAR_SHARE = 0.4;
/** Walking to an activity can take this long, however brief the diary says that it was. */
const WALK_MINUTES = 0.5;
const STANDARD_ERRORS = 2;

type Both = { diary: number; routine: number };

/** On an average day. */
export type TotalRow = { activity: string; times: Both; minutes: Both; match: "close" | "off" | "far" };

/**
 * A difference counts only beyond the sampling error of the simulated days and, for a routine that was not fitted
 * to this diary, that of the diary's days too.
 */
export function totalRows(diary: Diary, simulated: Doing[], days: number, isFitted: boolean): TotalRow[] {
  const written = dailyTotals(diary);
  const chance = (daily: number[]) => {
    const variance = sumOfSquaredDeviations(daily) / daily.length;
    return STANDARD_ERRORS * Math.sqrt(variance * (1 / days + (isFitted ? 0 : 1 / diary.days.all)));
  };
  return diary.names.map((activity, index) => {
    const [dailyTimes, dailyMinutes] = [0, 1].map(() => new Array<number>(days).fill(0));
    for (const { startMs, endMs } of simulated.filter((doing) => doing.activity === activity)) {
      const day = dayOf(startMs - FIRST_DAY_MS);
      dailyTimes[day]++;
      dailyMinutes[day] += (endMs - startMs) / MINUTE_MS;
    }
    const times = { diary: written[index].times, routine: average(dailyTimes) };
    const minutes = { diary: written[index].ms / MINUTE_MS, routine: average(dailyMinutes) };
    const isWithin = (share: number) =>
      Math.abs(times.routine - times.diary) <= share * times.diary + chance(dailyTimes) &&
      Math.abs(minutes.routine - minutes.diary) <=
        share * minutes.diary + chance(dailyMinutes) + WALK_MINUTES * times.routine;
    const match = isWithin(CLOSE_SHARE) ? "close" : isWithin(FAR_SHARE) ? "off" : "far";
    return { activity, times, minutes, match };
  });
}
