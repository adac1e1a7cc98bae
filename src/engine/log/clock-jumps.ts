// A spreadsheet can move the hour or the day part of the way through a visit, while the minutes and seconds run on.
import { HOUR_MS, MINUTE_MS } from "../calendar";
import { memoised } from "../maps";
import { gapsWithin } from "./cut";
import { clockTickMs, type Log } from "./log";

/** The most that is left of a jump once its whole hours are taken off. One true pause in thirty leaves so little. */
const LONGEST_REST_MS = 2 * MINUTE_MS;
const FEWEST_THAT_FIT = 0.75;

/** From the observation's first time to its last, or NaN. */
export function spanMs(log: Log, observation: number): number {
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

/** The clock leapt by `ms` just before `step`. */
export type ClockJump = { observation: number; step: number; ms: number };

/** Pauses of whole hours, to the minute, in visits that otherwise take under one. They must explain most long visits. */
export const clockJumpsIn = memoised((log: Log): ClockJump[] => {
  const long = [...log.observationNames.keys()].filter((o) => spanMs(log, o) >= HOUR_MS);
  // Times that were written to the minute have true breaks of just an hour.
  if (long.length === 0 || 2 * long.length > log.observationNames.length || clockTickMs(log) > 1000)
    return [];
  const explained = long.flatMap((observation) => {
    const jumps = gapsWithin(log, observation).flatMap((gapMs, at) => {
      const restMs = gapMs % HOUR_MS;
      const step = log.offsets[observation] + at;
      return gapMs >= HOUR_MS && restMs <= LONGEST_REST_MS ? { observation, step, ms: gapMs - restMs } : [];
    });
    return jumps.reduce((left, { ms }) => left - ms, spanMs(log, observation)) < HOUR_MS ? [jumps] : [];
  });
  return explained.length >= FEWEST_THAT_FIT * long.length ? explained.flat() : [];
});

/** The log that lengths and waits are taken from. */
export const withoutClockJumps = memoised((log: Log): Log => {
  const jumps = clockJumpsIn(log);
  if (jumps.length === 0) return log;
  const [startMs, endMs] = [log.startMs.slice(), log.endMs.slice()];
  for (const { observation, step: first, ms } of jumps) {
    for (let step = first; step < log.offsets[observation + 1]; step++) {
      startMs[step] -= ms;
      endMs[step] -= ms;
    }
  }
  return { ...log, startMs, endMs };
});
