import type { Log } from "./log";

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

/** The commonest task first. Where no step has both its times, durations are the time to the next start. */
export function summariseTasks(log: Log): { tasks: TaskSummary[]; untilNext: boolean } {
  const untilNext = !log.endMs.some((endMs, step) => endMs >= log.startMs[step]);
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
      const nextMs = step + 1 < log.offsets[o + 1] ? log.startMs[step + 1] : Number.NaN;
      const ms = (untilNext ? nextMs : log.endMs[step]) - log.startMs[step];
      if (ms >= 0) tally.durationsMs.push(ms);
    }
  }
  const tasks = tallies.map(({ steps, observations, durationsMs }, task): TaskSummary => {
    const sorted = Float64Array.from(durationsMs).sort();
    const histogram = new Array<number>(DURATION_EDGES_MS.length + 1).fill(0);
    let bar = 0;
    for (const ms of sorted) {
      while (ms >= DURATION_EDGES_MS[bar]) bar++;
      histogram[bar]++;
    }
    const medianMs = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
    return { name: log.taskNames[task], steps, observations, medianMs, histogram };
  });
  return { tasks: tasks.sort((a, b) => b.steps - a.steps), untilNext };
}
