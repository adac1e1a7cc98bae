import { HOUR_MS } from "../../calendar";
import type { Routine } from "../../model/routine";

/** The paper sets a limit for each room and gives no figures, so these are ours. */
export const ASSUMED_LONGEST_STAYS: Routine["longestStays"] = Object.entries({
  bathroom: 2,
  bedroom: 15,
  corridor: 1,
  kitchen: 4,
  "living-room": 10,
}).map(([room, hours]) => ({ room, ms: hours * HOUR_MS }));
