import { DAY_MS, dayOf } from "../../calendar";
import type { Log } from "../../log/log";
import { writtenEpisodes } from "../../mining/routine/written";
import type { Doing, RecordedPeriod } from "./measures";
import { doingsOf } from "./measures";

/** Everything in a diary but its markers, in order of start. */
export function doingsIn(log: Log): Doing[] {
  return doingsOf(writtenEpisodes(log).flat(), log.taskNames).sort((a, b) => a.startMs - b.startMs);
}

/** Each date on which something starts, with whatever runs into it from the day before. */
export function datesOf(doings: Doing[]): RecordedPeriod[] {
  const dates = new Map<number, RecordedPeriod>();
  const lastMs = doings.reduce((latest, { endMs }) => Math.max(latest, endMs), Number.NEGATIVE_INFINITY);
  for (const day of new Set(doings.map(({ startMs }) => dayOf(startMs)))) {
    const fromMs = Math.max(day * DAY_MS, doings[0].startMs);
    dates.set(day, { fromMs, toMs: Math.min((day + 1) * DAY_MS, lastMs), doings: [] });
  }
  for (const doing of doings)
    for (let day = dayOf(doing.startMs); day <= dayOf(doing.endMs); day++) dates.get(day)?.doings.push(doing);
  return [...dates.values()];
}

export function startingIn(spans: RecordedPeriod[]): Doing[] {
  return spans.flatMap(({ fromMs, doings }) => doings.filter(({ startMs }) => startMs >= fromMs));
}
