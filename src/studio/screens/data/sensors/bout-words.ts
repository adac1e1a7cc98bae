import { clockText, DAY_MS, dayOf, MINUTE_MS, weekdayOf } from "../../../../engine/calendar";
import type { Bout } from "../../../../engine/log/sensing";
import { WEEKDAYS } from "../../../views/days/words";

/** "Mon 12 Nov" */
export function dayText(day: number): string {
  const date = new Date(day * DAY_MS).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  return `${WEEKDAYS[weekdayOf(day)]} ${date}`;
}

export const timeText = (ms: number): string => clockText(Math.floor(ms / MINUTE_MS));

export function boutText({ activity, startMs, endMs }: Bout): string {
  return `${activity}, ${dayText(dayOf(startMs))}, ${timeText(startMs)} to ${timeText(endMs)}`;
}
