import type { Log } from "../log";
import { keepSteps } from "../select";

/** Where one of `tasks` is done several times running, that becomes one step, from the first start to the latest end. */
export function joinRepeats(log: Log, tasks: readonly string[]): Log {
  const isJoined = log.taskNames.map((name) => tasks.includes(name));
  const continues = (step: number, observation: number) =>
    step > log.offsets[observation] && isJoined[log.tasks[step]] && log.tasks[step] === log.tasks[step - 1];
  const [endMs, endZoneMinutes, lastRows] = [
    log.endMs.slice(),
    log.endZoneMinutes.slice(),
    log.lastRows.slice(),
  ];
  for (let o = 0; o < log.observationNames.length; o++) {
    for (let step = log.offsets[o + 1] - 1; step > log.offsets[o]; step--) {
      // A comparison with an unknown end is false, so the later step's end stands unless the earlier one outlasts it.
      if (!continues(step, o) || endMs[step - 1] > endMs[step]) continue;
      endMs[step - 1] = endMs[step];
      endZoneMinutes[step - 1] = endZoneMinutes[step];
      lastRows[step - 1] = lastRows[step];
    }
  }
  return keepSteps({ ...log, endMs, endZoneMinutes, lastRows }, (step, o) => !continues(step, o));
}
