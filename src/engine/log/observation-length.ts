import { HOUR_MS } from "../calendar";
import { spanMs, withoutClockJumps } from "./clock-jumps";
import type { Log } from "./log";

/** The length that the source states, or else the time from the observation's first time to its last. NaN with neither. */
export function observationMs(log: Log, observation: number): number {
  if (log.totalMs[observation] >= 0) return log.totalMs[observation];
  const ms = spanMs(log, observation);
  return ms >= HOUR_MS ? spanMs(withoutClockJumps(log), observation) : ms;
}
