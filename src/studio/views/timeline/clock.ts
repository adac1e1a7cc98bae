import { DAY_MS } from "../../../engine/calendar";

/** "08:14:05", and from the run's second day on "Day 3, 08:14:05". */
export function formatClock(atMs: number, runStartMs: number): string {
  const day = Math.floor(atMs / DAY_MS) - Math.floor(runStartMs / DAY_MS) + 1;
  const time = new Date(atMs).toISOString().slice(-13, -5);
  return day > 1 ? `Day ${day}, ${time}` : time;
}

const WEEKDAYS = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"];

/** "Day 3, Wed". */
export function formatDay(atMs: number, runStartMs: number): string {
  const day = Math.floor(atMs / DAY_MS);
  return `Day ${day - Math.floor(runStartMs / DAY_MS) + 1}, ${WEEKDAYS.at(day % 7)}`;
}

/** "Day 3, Wed 08:14". */
export function formatDayAndTime(atMs: number, runStartMs: number): string {
  return `${formatDay(atMs, runStartMs)} ${new Date(atMs).toISOString().slice(-13, -8)}`;
}
