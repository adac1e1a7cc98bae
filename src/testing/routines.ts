import { DAY_MS, HOUR_MS, MINUTE_MS } from "../engine/calendar";
import { FIRST_DAY_MS } from "../engine/model/agenda/sample-days";
import { imported } from "./files";

export const minutes = (count) => ({ family: "fixed", value: count * MINUTE_MS });

export const slotAt = (hour, rest = {}) => ({
  opensMinute: hour * 60,
  widthMinutes: 0,
  start: minutes(0),
  probability: 1,
  days: "all",
  ...rest,
});

export const behaviour = (name, trigger, lasts, rest = {}) => ({
  id: name,
  name,
  trigger: Array.isArray(trigger) ? { kind: "scheduled", slots: trigger } : trigger,
  priority: 1,
  durations: [{ fromHour: 0, ms: minutes(lasts) }],
  origin: "assumed",
  ...rest,
});

export const routineOf = (...behaviours) => ({ behaviours, longestStays: [] });

/** From `[activity, day, hour, minutes]`, read as a user's file would be. Day 0 is a Monday. */
export async function diaryLog(rows) {
  const text = (ms) => new Date(Math.round(ms / 1000) * 1000).toISOString().slice(0, 19);
  const lines = rows
    .map(([activity, day, hour, length]) => [activity, FIRST_DAY_MS + day * DAY_MS + hour * HOUR_MS, length])
    .sort((a, b) => a[1] - b[1])
    .map(([activity, ms, length]) => `${text(ms)},${text(ms + length * MINUTE_MS)},${activity}`);
  return (await imported(`start,end,activity\n${lines.join("\n")}\n`)).log;
}
