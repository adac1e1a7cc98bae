// The light out of doors at each time of day, the same all the year round.
import { Color } from "three";
import { HOUR_MS, timeOfDayMs } from "../../../engine/calendar";
import type { Point } from "../../../engine/site/geometry";

export type Daylight = {
  /** What unlit rooms are tinted by, and what is seen through the windows. */
  ambient: Color;
  sky: Color;
  /** From 0 by day to 1 at night. */
  dark: number;
  /** While it is up: which way its rays run over the plan, and how far for each metre that they fall. */
  sun?: { rays: Point; run: number };
};

const NIGHT = { ambient: "#707ba8", sky: "#1b2650", dark: 1 };
const DAY = { ambient: "#fdfdfd", sky: "#c2e6fb", dark: 0 };
const HOURS = [
  { hour: 0, ...NIGHT },
  { hour: 5, ...NIGHT },
  { hour: 6.2, ambient: "#d9c4c8", sky: "#f7bfa0", dark: 0.6 },
  { hour: 7.5, ...DAY },
  { hour: 17.3, ...DAY },
  { hour: 18.8, ambient: "#f0cdb4", sky: "#f7a877", dark: 0.45 },
  { hour: 20.2, ...NIGHT },
  { hour: 24, ...NIGHT },
];
const [SUNRISE, SUNSET] = [6, 19];

export function daylightAt(atMs: number): Daylight {
  const hour = timeOfDayMs(atMs) / HOUR_MS;
  const [from, to] = HOURS.slice(HOURS.findLastIndex((each) => each.hour <= hour));
  const share = (hour - from.hour) / (to.hour - from.hour);
  const mixed = (part: "ambient" | "sky") => new Color(from[part]).lerp(new Color(to[part]), share);
  const arc = (Math.PI * (hour - SUNRISE)) / (SUNSET - SUNRISE);
  const height = 0.85 * Math.sin(arc);
  return {
    ambient: mixed("ambient"),
    sky: mixed("sky"),
    dark: from.dark + (to.dark - from.dark) * share,
    sun:
      height > 0.1
        ? { rays: { x: -Math.cos(arc), y: -Math.sin(arc) }, run: 1 / Math.tan(height) }
        : undefined,
  };
}
