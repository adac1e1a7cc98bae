import { DAY_MS, dayOf, weekdayOf } from "../../calendar";
import { firstWallMs } from "../../log/clean/clean-log";
import { isoDate } from "../../log/format-time";
import type { Log } from "../../log/log";
import { groupBy } from "../../maps";
import { compareText } from "../../text";
import type { Group } from "../observed/group";

const MOST_PERIODS = 16;
const FEWEST_IN_A_PERIOD = 8;

/** Each names the period that a day is in, so that names sort in order of time. */
const CALENDAR: Record<string, (day: number) => string> = {
  day: (day) => isoDate(day * DAY_MS),
  week: (day) => isoDate((day - weekdayOf(day)) * DAY_MS),
  month: (day) => isoDate(day * DAY_MS).slice(0, 7),
  year: (day) => isoDate(day * DAY_MS).slice(0, 4),
};

/** `unit` completes "By …". */
export type Periods = { unit: string; periods: Group[] };

/** The shortest that hold enough observations each. Without dates that differ, equal parts in the order of the file. */
export function periodsOf(log: Log): Periods {
  const all = [...log.observationNames.keys()];
  const days = all.map((o) => (log.clock === "calendar" ? dayOf(firstWallMs(log, o)) : Number.NaN));
  const dated = [...groupBy(all, (o) => days[o])].filter(([day]) => Number.isFinite(day));
  const most = Math.max(2, Math.min(MOST_PERIODS, Math.floor(all.length / FEWEST_IN_A_PERIOD)));
  const choices = Object.entries(CALENDAR).flatMap(([unit, nameOf]) => {
    const periods = [...groupBy(dated, ([day]) => nameOf(day))]
      .map(([value, parts]) => ({ value, observations: parts.flatMap(([, observations]) => observations) }))
      .sort((a, b) => compareText(a.value, b.value));
    return periods.length > 1 ? { unit, periods } : [];
  });
  const chosen = choices.find(({ periods }) => periods.length <= most) ?? choices.at(-1);
  if (chosen) return chosen;
  const size = Math.ceil(all.length / most);
  const periods = [...groupBy(all, (o) => Math.floor(o / size)).values()].map((observations) => ({
    value: `${observations[0] + 1}–${observations[0] + observations.length}`,
    observations,
  }));
  return { unit: "order in the data", periods };
}
