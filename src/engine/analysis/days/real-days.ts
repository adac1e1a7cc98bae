import { DAY_MS, dayOf } from "../../calendar";
import type { Log } from "../../log/log";
import { writtenEpisodes } from "../../mining/routine/written";
import type { Doing, RecordedPeriod } from "./measures";

/** Everything in a diary but its markers, in order of start. */
export function doingsIn(log: Log): Doing[] {
  return writtenEpisodes(log)
    .flat()
    .map(({ behaviour, startMs, endMs }) => ({ activity: log.taskNames[behaviour], startMs, endMs }))
    .sort((a, b) => a.startMs - b.startMs);
}

/** Each date on which something starts, with whatever runs into it from the day before. */
export function datesOf(doings: Doing[]): RecordedPeriod[] {
  const dates = new Map<number, RecordedPeriod>();
  const lastMs = doings.reduce((latest, { endMs }) => Math.max(latest, endMs), Number.NEGATIVE_INFINITY);
  for (const { startMs } of doings) {
    const day = dayOf(startMs);
    if (!dates.has(day))
      dates.set(day, {
        fromMs: Math.max(day * DAY_MS, doings[0].startMs),
        toMs: Math.min((day + 1) * DAY_MS, lastMs),
        doings: [],
      });
  }
  for (const doing of doings)
    for (let day = dayOf(doing.startMs); day <= dayOf(doing.endMs); day++) dates.get(day)?.doings.push(doing);
  return [...dates.values()];
}

export function startingIn(spans: RecordedPeriod[]): Doing[] {
  return spans.flatMap(({ fromMs, doings }) => doings.filter(({ startMs }) => startMs >= fromMs));
}
