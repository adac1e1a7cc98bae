import type { Timing } from "./task";

/** For a task that nobody timed: long enough to be seen on stage. */
export const ASSUMED_DURATION = {
  ms: { family: "lognormal", median: 10_000, sigma: 0.3 },
  origin: "assumed",
} as const satisfies Timing;

export const NO_WAIT: Timing = { ms: { family: "fixed", value: 0 }, origin: "assumed" };
