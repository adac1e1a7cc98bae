const UNITS = [
  { name: "days", ms: 86_400_000 },
  { name: "h", ms: 3_600_000 },
  { name: "min", ms: 60_000 },
];

/** The unit for an axis that runs up to `ms`. */
export function timeUnitFor(ms: number): { name: string; ms: number } {
  return UNITS.find((unit) => ms >= 3 * unit.ms) ?? { name: "s", ms: 1000 };
}
