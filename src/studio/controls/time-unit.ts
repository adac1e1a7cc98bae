import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../engine/calendar";

const UNITS = [
  { name: "days", ms: DAY_MS },
  { name: "h", ms: HOUR_MS },
  { name: "min", ms: MINUTE_MS },
];

/** The unit for an axis that runs up to `ms`. */
export function timeUnitFor(ms: number): { name: string; ms: number } {
  return UNITS.find((unit) => ms >= 3 * unit.ms) ?? { name: "s", ms: 1000 };
}
