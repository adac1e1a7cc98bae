import { DAY_MS, HOUR_MS, MINUTE_MS } from "../calendar";
import { isoDate } from "./format-time";
import { type Log, timeMs, wallTimeMs } from "./log";

/** Cuts observations where the wall clock passes `hour`. A step belongs to the day on which it starts. */
export function cutIntoDays(log: Log, hour: number, keepNames: boolean): Log {
  return cut(log, (o) => {
    let today = Number.NaN;
    return (step) => {
      const day = Math.floor((wallTimeMs(log, step) - hour * HOUR_MS) / DAY_MS);
      if (Number.isNaN(day) || day <= today) return undefined;
      today = day;
      const name = log.clock === "calendar" ? isoDate(day * DAY_MS) : `day ${day + 1}`;
      return keepNames ? `${log.observationNames[o]} / ${name}` : name;
    };
  });
}

/** Cuts observations wherever nothing is recorded for longer than `minutes`. */
export function cutAtGaps(log: Log, minutes: number): Log {
  return cut(log, (o) => {
    const gapsMs = gapsWithin(log, o);
    const isCut = (gapMs: number): boolean => gapMs > minutes * MINUTE_MS;
    const name = log.observationNames[o];
    let part = 0;
    return (step) => {
      if (step === log.offsets[o]) return gapsMs.some(isCut) ? `${name} (${++part})` : name;
      return isCut(gapsMs[step - log.offsets[o]]) ? `${name} (${++part})` : undefined;
    };
  });
}

/** For each step of an observation, the time since anything was last going on; NaN where unknown. */
export function gapsWithin(log: Log, o: number): number[] {
  const gapsMs: number[] = [];
  let latestMs = Number.NaN;
  for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
    const ms = timeMs(log, step);
    gapsMs.push(ms - latestMs);
    if (!Number.isNaN(ms) && !(ms < latestMs)) latestMs = ms;
    if (log.endMs[step] > latestMs) latestMs = log.endMs[step];
  }
  return gapsMs;
}

/** `namer` gives, for an observation, a function that names the part which a step begins, if it begins one. */
function cut(log: Log, namer: (o: number) => (step: number) => string | undefined): Log {
  const names: string[] = [];
  const offsets: number[] = [];
  const totalMs: number[] = [];
  log.observationNames.forEach((whole, o) => {
    const nameOfPart = namer(o);
    const first = names.length;
    for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
      const name = nameOfPart(step);
      if (name === undefined) continue;
      // Steps with no time before the first that has one belong with it.
      offsets.push(names.length === first ? log.offsets[o] : step);
      names.push(name);
    }
    if (names.length === first) {
      offsets.push(log.offsets[o]);
      names.push(whole);
    }
    while (totalMs.length < names.length)
      totalMs.push(names.length - first === 1 ? log.totalMs[o] : Number.NaN);
  });
  return {
    ...log,
    observationNames: distinctNames(names),
    offsets: Uint32Array.from([...offsets, log.tasks.length]),
    totalMs: Float64Array.from(totalMs),
  };
}

/** Numbers the later of equal names, which would be one observation when the log is written and read again. */
export function distinctNames(names: string[]): string[] {
  const taken = new Set(names);
  if (taken.size === names.length) return names;
  const counts = new Map<string, number>();
  return names.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}
