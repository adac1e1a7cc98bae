// Steps whose end was probably mistyped. One of them would outweigh all the true durations of its task.

import { HOUR_MS } from "../../calendar";
import { countBelow, sortedCopy, sortedQuantile } from "../../stats/summary";
import type { Log } from "../log";

/** A shorter step is never taken for a mistake. */
const SHORTEST_MS = HOUR_MS;
/** An end that is a day late makes a step at least this long, and one with p.m. for a.m. this much longer. */
const A_DAY_LATE_MS = 23 * HOUR_MS;
const HALF_A_DAY_LATE_MS = 11 * HOUR_MS;
/** A task with fewer durations is judged by those of the whole log. */
const FEWEST_DURATIONS = 5;
/** If more of a task's steps than this are long, long steps are normal for it. */
const LARGEST_SHARE = 0.1;
const TIMES_THE_USUAL = 50;
const TIMES_THE_NEXT = 10;

const durationOf = (log: Log, step: number) => log.endMs[step] - log.startMs[step];

/** Those that are out of all proportion to their task, or that run on for half a day over what was done next. In order. */
export function overlongSteps(log: Log): number[] {
  if (!log.endMs.some((_, step) => durationOf(log, step) >= SHORTEST_MS)) return [];
  const byTask = log.taskNames.map((): number[] => []);
  log.tasks.forEach((task, step) => {
    if (durationOf(log, step) >= 0) byTask[task].push(step);
  });
  const isRare = (steps: number[]) => steps.length < FEWEST_DURATIONS;
  const rare = new Set(byTask.filter(isRare).flat());
  const judged = (steps: number[]) => {
    const longestFirst = steps.toSorted((a, b) => durationOf(log, b) - durationOf(log, a));
    const doubted = Math.max(1, Math.floor(LARGEST_SHARE * steps.length));
    return isRare(steps)
      ? []
      : [...outOfProportion(log, longestFirst, doubted), ...overrunning(log, longestFirst, doubted)];
  };
  // A rare task may well take hours where the others take minutes.
  const ofRareTasks = (rare.size > 0 ? judged(byTask.flat()) : []).filter(
    (step) => rare.has(step) && durationOf(log, step) >= A_DAY_LATE_MS,
  );
  return [...new Set([...byTask.flatMap(judged), ...ofRareTasks])].sort((a, b) => a - b);
}

/** Steps far longer than both the usual one and the next longest. A long tail has no such gap, and is left alone. */
function outOfProportion(log: Log, longestFirst: number[], doubted: number): number[] {
  const ms = longestFirst.slice(0, doubted + 1).map((step) => durationOf(log, step));
  const leastMs = Math.max(SHORTEST_MS, TIMES_THE_USUAL * ms[doubted]);
  const last = ms.findLastIndex(
    (each, i) => each >= leastMs && ms[i + 1] > 0 && each >= TIMES_THE_NEXT * ms[i + 1],
  );
  return longestFirst.slice(0, last + 1);
}

/** Long steps during which others start. Nothing starts during a real absence, but much does if an end is a day late. */
function overrunning(log: Log, longestFirst: number[], doubted: number): number[] {
  const usualMs = durationOf(log, longestFirst[doubted]);
  const leastMs = usualMs + Math.max(HALF_A_DAY_LATE_MS, usualMs);
  const long = longestFirst.slice(0, doubted).filter((step) => durationOf(log, step) >= leastMs);
  if (long.length === 0) return [];
  const startsInside = (starts: Float64Array) => (step: number) =>
    countBelow(starts, log.endMs[step]) - countBelow(starts, log.startMs[step] + 1);
  const anyInside = startsInside(sortedCopy(log.startMs.filter(Number.isFinite)));
  const ownInside = startsInside(sortedCopy(longestFirst.map((step) => log.startMs[step])));
  const usual = (inside: (step: number) => number) =>
    sortedQuantile(sortedCopy(longestFirst.slice(doubted).map(inside)), 0.9);
  // Where observations run side by side, what starts during a step says nothing about it.
  if (usual(ownInside) > 0) return [];
  const most = 2 + 2 * usual(anyInside);
  return long.filter((step) => ownInside(step) > 0 || anyInside(step) > most);
}
