// A diary's guest as one of a household: a timetable and a visit, both drawn from her rows.
import { DAY_MS, dayOf, MINUTE_MS, timeOfDayMs, weekdayOf } from "../../calendar";
import { logFromObservations } from "../../log/from-observations";
import { type Log, wallTimeMs } from "../../log/log";
import { mine } from "../../mining/mine";
import { diaristsIn } from "../../mining/routine/diarists";
import { guestsIn, isHelp } from "../../mining/routine/guests";
import { DEFAULT_SETTINGS } from "../../model/mining-record";
import type { Model } from "../../model/model";
import type { Task } from "../../model/task";
import { TIMETABLE_LIMITS, type VisitTime } from "../../simulation/scenario/timetable";
import { guessStaging, isAboutMedication } from "../../site/staging";
import { average } from "../../stats/summary";

/** Arrivals that are further apart on the clock belong to different times of her timetable. */
const APART_MINUTES = 90;

/** Nothing in it says who she is. */
export type GuestVisits = { role: "carer" | "visitor"; comes: VisitTime[]; model: Model };

/** `writtenMs` are the times of all the diary's rows. */
function timetableOf(arrivalsMs: number[], writtenMs: number[]): VisitTime[] {
  const dates = [...new Set(writtenMs.map(dayOf))];
  const [firstMs, lastMs] = [Math.min, Math.max].map((pick) => writtenMs.reduce((a, b) => pick(a, b)));
  const minuteOf = (ms: number) => timeOfDayMs(ms) / MINUTE_MS;
  const groups: number[][] = [];
  for (const ms of arrivalsMs.toSorted((a, b) => minuteOf(a) - minuteOf(b))) {
    const last = groups.at(-1);
    const isSameTime =
      last &&
      minuteOf(ms) - minuteOf(last[last.length - 1]) <= APART_MINUTES &&
      !last.some((each) => dayOf(each) === dayOf(ms));
    if (isSameTime) last.push(ms);
    else groups.push([ms]);
  }
  return groups
    .sort((a, b) => b.length - a.length)
    .slice(0, TIMETABLE_LIMITS.times)
    .map((group) => {
      const days = [...new Set(group.map((ms) => weekdayOf(dayOf(ms))))].sort();
      const minute = average(group.map(minuteOf));
      // Arrivals are drawn from a triangle, whose half-width is √6 standard deviations.
      const spread = Math.sqrt(6 * average(group.map((ms) => (minuteOf(ms) - minute) ** 2)));
      const due = dates.filter((day) => {
        const ms = day * DAY_MS + minute * MINUTE_MS;
        return days.includes(weekdayOf(day)) && ms >= firstMs && ms <= lastMs;
      });
      const chance = group.length / Math.max(group.length, due.length);
      return {
        days,
        minute: Math.floor(minute),
        giveOrTakeMinutes: Math.min(TIMETABLE_LIMITS.giveOrTakeMinutes, 5 * Math.round(spread / 5)),
        chance: Number(chance.toPrecision(2)),
      };
    })
    .sort((a, b) => a.minute - b.minute);
}

const isCare = (task: string) => {
  const { place, pose } = guessStaging(task);
  return isHelp(task) || isAboutMedication(task) || (place === "bedside" && pose !== "talk");
};

/** Help, and whatever its name does not place, is done beside the resident. */
function besideHer(task: Task): Task {
  const { place, pose } = task.staging;
  if (place !== "here" && (place === "bedside" || !isHelp(task.name))) return task;
  return {
    ...task,
    staging: { ...task.staging, place: "bedside", pose: isHelp(task.name) ? "examine" : pose },
  };
}

export function guestVisitsIn(log: Log): GuestVisits[] {
  if (!diaristsIn(log)?.guests.length) return [];
  const writtenMs = Array.from(log.tasks, (_, step) => wallTimeMs(log, step)).filter(Number.isFinite);
  return guestsIn(log).map(({ visits }) => {
    const observations = visits.map((steps, index) => ({ name: `Visit ${index + 1}`, steps }));
    const model = mine(logFromObservations(observations, "calendar"), DEFAULT_SETTINGS);
    const caring = visits.filter((rows) => rows.some(({ task }) => isCare(task)));
    return {
      role: caring.length > visits.length / 2 ? "carer" : "visitor",
      comes: timetableOf(
        visits.map(([{ startMs }]) => startMs),
        writtenMs,
      ),
      model: { ...model, tasks: model.tasks.map(besideHer) },
    };
  });
}
