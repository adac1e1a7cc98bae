import { median } from "../../stats/summary";
import { clockTickMs, type Log, timeMs } from "../log";

/** Where one bar of a histogram of durations ends and the next begins: from a second to a week. */
export const DURATION_EDGES_MS = [
  1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 14_400, 28_800, 86_400, 259_200, 604_800,
].map((seconds) => seconds * 1000);

export type TaskSummary = {
  name: string;
  steps: number;
  observations: number;
  /** NaN if no step has a known duration. */
  medianMs: number;
  /** Steps in each bar; one more than there are edges. */
  histogram: number[];
};

export type TasksSummary = {
  /** The commonest first. */
  tasks: TaskSummary[];
  /** Where no step has both its times, the time to the next step or from the last stands in for a duration. */
  measure: "duration" | "until-next" | "since-last";
  /** A duration of nothing means only that it was shorter than this. */
  tickMs: number;
};

export function summariseTasks(log: Log): TasksSummary {
  const hasDurations = log.endMs.some((endMs, step) => endMs >= log.startMs[step]);
  const measure = hasDurations ? "duration" : log.startMs.some(Number.isFinite) ? "until-next" : "since-last";
  const tickMs = clockTickMs(log);
  const lengthMs = (step: number, o: number): number => {
    if (hasDurations) return log.endMs[step] - log.startMs[step];
    const later = measure === "until-next" ? step + 1 : step;
    const isInside = later > log.offsets[o] && later < log.offsets[o + 1];
    return isInside ? timeMs(log, later) - timeMs(log, later - 1) : Number.NaN;
  };
  const tallies = log.taskNames.map(() => ({
    steps: 0,
    observations: 0,
    lastSeenIn: -1,
    durationsMs: [] as number[],
  }));
  for (let o = 0; o < log.observationNames.length; o++) {
    for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
      const tally = tallies[log.tasks[step]];
      tally.steps++;
      if (tally.lastSeenIn !== o) tally.observations++;
      tally.lastSeenIn = o;
      const ms = lengthMs(step, o);
      if (ms >= 0) tally.durationsMs.push(ms);
    }
  }
  const tasks = tallies.map(({ steps, observations, durationsMs }, task): TaskSummary => {
    const histogram = new Array<number>(DURATION_EDGES_MS.length + 1).fill(0);
    for (const ms of durationsMs) {
      let bar = 0;
      while ((ms || tickMs - 1) >= DURATION_EDGES_MS[bar]) bar++;
      histogram[bar]++;
    }
    const medianMs = durationsMs.length > 0 ? median(durationsMs) : Number.NaN;
    return { name: log.taskNames[task], steps, observations, medianMs, histogram };
  });
  return { tasks: tasks.sort((a, b) => b.steps - a.steps), measure, tickMs };
}
