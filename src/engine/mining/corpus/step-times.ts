// How long each step took and how long the pause before it was, from whichever times the log has.
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import { withoutClockJumps } from "../../log/clock-jumps";
import type { Log } from "../../log/log";
import { sum } from "../../stats/summary";
import type { Corpus } from "./corpus";

const CLOCK_UNITS_MS = [DAY_MS, HOUR_MS, 900_000, 300_000, MINUTE_MS, 10_000, 1000, 100, 10, 1];

/** The durations and waits of one task's steps, in milliseconds. */
export type TaskTimes = {
  /** From steps with both a start and an end. */
  measured: number[];
  /** From one step's time to the next one's, and so with any walking in them. */
  spanned: number[];
  /** How many of each kind are a share of a tick of the clock, or of an observation's total, rather than a reading. */
  shared: { measured: number; spanned: number };
  waits: number[];
};

/** The coarsest usual unit in which every time is whole. */
export function clockResolutionMs({ log, members }: Corpus): number {
  const finest = CLOCK_UNITS_MS.length - 1;
  let unit = 0;
  // Dividing is several times quicker than the remainder of so large a number.
  const isWhole = (ms: number) => Number.isInteger(ms / CLOCK_UNITS_MS[unit]);
  for (const observation of members) {
    for (let step = log.offsets[observation]; step < log.offsets[observation + 1]; step++) {
      const start = (log.startMs[step] || 0) + log.startZoneMinutes[step] * MINUTE_MS;
      const end = (log.endMs[step] || 0) + log.endZoneMinutes[step] * MINUTE_MS;
      while (unit < finest && !(isWhole(start) && isWhole(end))) unit++;
    }
  }
  return CLOCK_UNITS_MS[unit];
}

export function taskTimes(corpus: Corpus, resolutionMs: number): TaskTimes[] {
  const log = withoutClockJumps(corpus.log);
  const times = corpus.taskNames.map(
    (): TaskTimes => ({ measured: [], spanned: [], shared: { measured: 0, spanned: 0 }, waits: [] }),
  );
  corpus.members.forEach((observation, member) => {
    const [first, end] = [log.offsets[observation], log.offsets[observation + 1]];
    let spans: Spans | undefined;
    let latestEndMs = Number.NaN;
    for (let step = first; step < end; step++) {
      const mine = times[corpus.tasks[corpus.offsets[member] + step - first]];
      const durationMs = log.endMs[step] - log.startMs[step];
      const waitMs = log.startMs[step] - latestEndMs;
      if (!Number.isNaN(waitMs)) mine.waits.push(Math.max(0, waitMs));
      if (!(log.endMs[step] < latestEndMs)) latestEndMs = log.endMs[step];
      if (durationMs >= 0) {
        // A step that starts and ends within one tick took half of it, on average.
        mine.measured.push(durationMs || Math.ceil(resolutionMs / 2));
        if (durationMs === 0) mine.shared.measured++;
        continue;
      }
      spans ??= spansOf(log, observation, resolutionMs);
      if (Number.isNaN(spans.ms[step - first])) continue;
      mine.spanned.push(Math.max(1, Math.round(spans.ms[step - first])));
      mine.shared.spanned += spans.isShared[step - first];
    }
  });
  return times;
}

type Spans = { ms: number[]; isShared: number[] };

/**
 * For steps with one time or none. A start lasts until the next step starts, and an end reaches back to the step before.
 * Steps with the same time share one tick of the clock. A stated total for the observation scales them all to fit.
 */
function spansOf(log: Log, observation: number, resolutionMs: number): Spans {
  const first = log.offsets[observation];
  const length = log.offsets[observation + 1] - first;
  const spans: Spans = { ms: new Array(length).fill(Number.NaN), isShared: new Array(length).fill(0) };
  const hasStart = (i: number) => !Number.isNaN(log.startMs[first + i]);
  const beginning = (i: number) =>
    i >= length ? Number.NaN : hasStart(i) ? log.startMs[first + i] : log.endMs[first + i];
  const finish = (i: number) =>
    i < 0 ? Number.NaN : Number.isNaN(log.endMs[first + i]) ? beginning(i) : log.endMs[first + i];

  for (let from = 0, to = 1; from < length; from = to++) {
    while (beginning(to) === beginning(from)) to++;
    if (Number.isNaN(beginning(from))) continue;
    const tied = to - from;
    const gapMs = hasStart(from) ? beginning(to) - beginning(from) : beginning(from) - finish(from - 1);
    if (tied === 1) {
      if (gapMs > 0) spans.ms[from] = gapMs;
      continue;
    }
    // An observation begins and ends half-way through a tick, on average.
    const tickMs = from === 0 || to === length ? resolutionMs / 2 : resolutionMs;
    spans.ms.fill(tickMs / tied, from, to);
    spans.isShared.fill(1, from, to);
    if (gapMs > resolutionMs) spans.ms[hasStart(from) ? to - 1 : from] += gapMs - resolutionMs;
  }

  const totalMs = log.totalMs[observation];
  if (!(totalMs > 0)) return spans;
  const known = spans.ms.filter((ms) => ms > 0);
  const typicalMs = known.length > 0 ? sum(known) / known.length : 1;
  const factor = totalMs / (typicalMs * length);
  return {
    ms: spans.ms.map((ms) => (ms > 0 ? ms : typicalMs) * factor),
    isShared: spans.ms.map((ms, i) => (ms > 0 ? spans.isShared[i] : 1)),
  };
}
