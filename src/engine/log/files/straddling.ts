// Steps that were going on as one export ended and the next began.
import { appendTo } from "../../maps";
import type { RowsByReason } from "../cells/rows-by-reason";
import { UNFINISHED } from "../layout/pairing";
import { type Log, stepsOf, timeMs } from "../log";
import { keepSteps } from "../select";
import { spellingKey } from "../spelling";
import type { Origin } from "./matches";

/** `pairedRows` have found their other half, and `repeatedRows` complete a step that another file has whole. */
type Mended = { log: Log; origins: Origin[]; pairedRows: number[]; repeatedRows: number[] };

type Placed = { step: number; file: number };

/** Two halves are one step only if it lasts no more than this many times the longest of its task. */
const LONGEST_RATIO = 2;

/** A completion with no start belongs to the step of its task that began last, if that is in another file. */
export function joinStraddling(given: Log, origins: Origin[], flagged: RowsByReason): Mended {
  const mended: Mended = { log: given, origins, pairedRows: [], repeatedRows: [] };
  const { firstRows, startMs } = given;
  const isHalf = (step: number) => Number.isNaN(startMs[step]);
  if (given.clock !== "calendar" || !startMs.some(Number.isNaN) || startMs.every(Number.isNaN)) return mended;
  const unfinished = new Set(flagged.get(UNFINISHED));
  const [endMs, endZoneMinutes, lastRows] = [
    given.endMs.slice(),
    given.endZoneMinutes.slice(),
    given.lastRows.slice(),
  ];
  const taskKeys = given.taskNames.map(spellingKey);
  const longestMs = new Map<string, number>();
  given.tasks.forEach((task, step) => {
    const ms = endMs[step] - startMs[step];
    if (ms > (longestMs.get(taskKeys[task]) ?? 0)) longestMs.set(taskKeys[task], ms);
  });

  const gone = new Set<number>();
  for (const steps of byActorAndTask(given, origins, taskKeys)) {
    for (const [i, { step, file }] of steps.entries()) {
      if (i === 0 || !isHalf(step) || isHalf(steps[i - 1].step) || steps[i - 1].file === file) continue;
      const before = steps[i - 1].step;
      const mostMs = LONGEST_RATIO * (longestMs.get(taskKeys[given.tasks[step]]) ?? 0);
      if (endMs[before] === endMs[step]) mended.repeatedRows.push(firstRows[step]);
      else if (unfinished.has(firstRows[before]) && endMs[step] - startMs[before] <= mostMs) {
        [endMs[before], endZoneMinutes[before], lastRows[before]] = [
          endMs[step],
          endZoneMinutes[step],
          lastRows[step],
        ];
        mended.pairedRows.push(firstRows[before], firstRows[step]);
      } else continue;
      gone.add(step);
    }
  }
  return {
    ...mended,
    log: keepSteps({ ...given, endMs, endZoneMinutes, lastRows }, (step) => !gone.has(step)),
    origins: origins.filter((_, o) => stepsOf(given, o).some((step) => !gone.has(step))),
  };
}

/** In order of time. A night's sleep begins in one day's observation and ends in the next. */
function byActorAndTask(log: Log, origins: Origin[], taskKeys: string[]): Placed[][] {
  const groups = new Map<string, Placed[]>();
  for (const [o, { file, name, isDay }] of origins.entries()) {
    const actor = isDay ? name.replace(/(?: \/ )?\d{4}-\d\d-\d\d$/, "") : name;
    for (const step of stepsOf(log, o))
      if (!Number.isNaN(timeMs(log, step)))
        appendTo(groups, `${actor}\n${taskKeys[log.tasks[step]]}`, { step, file });
  }
  return [...groups.values()].map((steps) => steps.sort((a, b) => timeMs(log, a.step) - timeMs(log, b.step)));
}
