import type { Log } from "./log";

/** The length that the source states, or else the time from the observation's first time to its last. NaN with neither. */
export function observationMs(log: Log, observation: number): number {
  if (log.totalMs[observation] >= 0) return log.totalMs[observation];
  let [earliest, latest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  const note = (ms: number) => {
    if (ms < earliest) earliest = ms;
    if (ms > latest) latest = ms;
  };
  for (let step = log.offsets[observation]; step < log.offsets[observation + 1]; step++) {
    note(log.startMs[step]);
    note(log.endMs[step]);
  }
  return latest >= earliest ? latest - earliest : Number.NaN;
}
