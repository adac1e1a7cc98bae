// Whether a repeated row is the same step going on, or the step done again.
import { MINUTE_MS } from "../../calendar";
import { tickOf } from "../layout/runs";
import { type Log, timeMs } from "../log";

const LONGEST_SURE_TICK_MS = 15 * MINUTE_MS;

/** A reading with each row as a step, and what else is known of its rows. */
type Rows = { log: Log; hasFrames: boolean; hasStates: boolean };

export function areSamples({ log, hasFrames, hasStates }: Rows): "yes" | "maybe" | "no" {
  const gapsMs: number[] = [];
  const runs = log.taskNames.map(() => ({ rows: 0, runs: 0 }));
  let filling = 0;
  for (let o = 0; o < log.observationNames.length; o++) {
    for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
      const [own, isFirst] = [runs[log.tasks[step]], step === log.offsets[o]];
      own.rows++;
      if (isFirst || log.tasks[step] !== log.tasks[step - 1]) own.runs++;
      if (isFirst) continue;
      gapsMs.push(timeMs(log, step) - timeMs(log, step - 1));
      if (!(log.endMs[step - 1] - log.startMs[step - 1] < 0.9 * gapsMs[gapsMs.length - 1])) filling++;
    }
  }
  const meanRun = log.tasks.length / runs.reduce((sum, each) => sum + each.runs, 0);
  // Where steps really repeat, it is a few of the tasks that do.
  const mostRunTo = (rows: number) =>
    runs.filter((each) => each.rows >= rows * each.runs).length > 0.6 * runs.length;
  if (log.taskNames.length < 2 || meanRun < 1.3) return "no";
  if (hasFrames || (hasStates && meanRun >= 3 && mostRunTo(2))) return "yes";
  if (log.clock === "none")
    return !mostRunTo(3) ? "no" : meanRun >= 8 ? "yes" : meanRun >= 4 ? "maybe" : "no";
  const tickMs = gapsMs.filter((ms) => ms > 0).length >= 0.8 * gapsMs.length ? tickOf(gapsMs) : undefined;
  if (tickMs && filling >= 0.9 * gapsMs.length && (tickMs <= 1000 || (meanRun >= 1.8 && mostRunTo(1.5))))
    // Rounds are made by the hour, and each is a step. Slots of a diary have ends, or are shorter.
    return tickMs <= LONGEST_SURE_TICK_MS || log.endMs.some(Number.isFinite) ? "yes" : "maybe";
  return "no";
}
