import { DAY_MS, MINUTE_MS } from "../../calendar";
import { sortByTime } from "../layout/grouping";
import { type Log, wallEndMs, wallStartMs } from "../log";
import { select } from "../select";

/** The steps keep their places, and their durations become unknown. */
export function forgetEnds(log: Log, steps: number[]): Log {
  if (steps.length === 0) return log;
  const endMs = log.endMs.slice();
  for (const step of steps) endMs[step] = Number.NaN;
  return { ...log, endMs };
}

/** A night is often written under the date on which it began. An end over twelve hours before its start, that same day, is the next day's. */
export function passMidnight(log: Log): Log {
  const hasPassed = (endMs: number, step: number): boolean =>
    log.startMs[step] - endMs > DAY_MS / 2 &&
    Math.floor(wallStartMs(log, step) / DAY_MS) === Math.floor(wallEndMs(log, step) / DAY_MS);
  if (log.clock !== "calendar" || !log.endMs.some(hasPassed)) return log;
  return { ...log, endMs: log.endMs.map((endMs, step) => (hasPassed(endMs, step) ? endMs + DAY_MS : endMs)) };
}

export function swapReversed(log: Log): Log {
  const swapped = <Values extends Float64Array | Int16Array>(own: Values, other: Values): Values =>
    own.map((value, step) => (log.endMs[step] < log.startMs[step] ? other[step] : value)) as Values;
  return inTimeOrder({
    ...log,
    startMs: swapped(log.startMs, log.endMs),
    endMs: swapped(log.endMs, log.startMs),
    startZoneMinutes: swapped(log.startZoneMinutes, log.endZoneMinutes),
    endZoneMinutes: swapped(log.endZoneMinutes, log.startZoneMinutes),
  });
}

/** Times on a false date become unknown. If it is the only date, their times of day are still good. */
export function forgetDate(log: Log, date: string): Log {
  if (log.clock !== "calendar") return log;
  const dayMs = Date.parse(date);
  const sinceMidnight = (times: Float64Array, zones: Int16Array): Float64Array =>
    times.map((ms, step) => ms + zones[step] * MINUTE_MS - dayMs);
  const starts = sinceMidnight(log.startMs, log.startZoneMinutes);
  const ends = sinceMidnight(log.endMs, log.endZoneMinutes);
  const isFalse = (ms: number): boolean => ms >= 0 && ms < DAY_MS;
  if ([starts, ends].every((times) => times.every((ms) => Number.isNaN(ms) || isFalse(ms)))) {
    const none = new Int16Array(starts.length);
    const zones = { startZoneMinutes: none, endZoneMinutes: none };
    return { ...log, clock: "elapsed", startMs: starts, endMs: ends, ...zones };
  }
  return inTimeOrder({
    ...log,
    startMs: log.startMs.map((ms, step) => (isFalse(starts[step]) ? Number.NaN : ms)),
    endMs: log.endMs.map((ms, step) => (isFalse(ends[step]) ? Number.NaN : ms)),
  });
}

/** Each step that starts while an earlier one of its observation is going on, with that earlier one. */
export function overlappingSteps(log: Log): [earlier: number, later: number][] {
  const pairs: [number, number][] = [];
  for (let o = 0; o < log.observationNames.length; o++) {
    let longest = log.offsets[o];
    for (let step = longest + 1; step < log.offsets[o + 1]; step++) {
      if (log.startMs[step] < log.endMs[longest]) pairs.push([longest, step]);
      if (log.endMs[step] > log.endMs[longest] || Number.isNaN(log.endMs[longest])) longest = step;
    }
  }
  return pairs;
}

export function trimOverlaps(log: Log): Log {
  const endMs = log.endMs.slice();
  const endZoneMinutes = log.endZoneMinutes.slice();
  for (let o = 0; o < log.observationNames.length; o++) {
    let next: number | undefined;
    for (let step = log.offsets[o + 1] - 1; step >= log.offsets[o]; step--) {
      if (next !== undefined && endMs[step] > log.startMs[next]) {
        endMs[step] = log.startMs[next];
        endZoneMinutes[step] = log.startZoneMinutes[next];
      }
      if (!Number.isNaN(log.startMs[step])) next = step;
    }
  }
  return { ...log, endMs, endZoneMinutes };
}

/** Restores file order before sorting, because that order places ties and steps with no time. */
function inTimeOrder(log: Log): Log {
  const { observationNames, offsets, totalMs } = log;
  const steps = Uint32Array.from(log.tasks.keys());
  for (let o = 0; o < observationNames.length; o++) {
    steps.subarray(offsets[o], offsets[o + 1]).sort((a, b) => log.firstRows[a] - log.firstRows[b] || a - b);
  }
  sortByTime({ rows: steps, offsets }, log.startMs, log.endMs);
  return select(log, { steps, observationNames, offsets, totalMs });
}
