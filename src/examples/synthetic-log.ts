import { DAY_MS } from "../engine/calendar";
import { logFromObservations, type Observation } from "../engine/log/from-observations";
import type { Log } from "../engine/log/log";
import { draw, lognormalWith } from "../engine/stats/distribution";
import type { Random } from "../engine/stats/random";

/** A task's mean duration and standard deviation, in seconds. */
export type Seconds = readonly [mean: number, deviation: number];

export type Script<Task extends string> = {
  name: string;
  tasks: Task[];
  attributes?: Record<string, string | number>;
  /** Puts it off, as for a second round of observing. */
  laterMs?: number;
};

const FIRST_MORNING_MS = Date.UTC(2024, 0, 8, 8);
const OBSERVATIONS_A_DAY = 12;

/** Puts scripted sequences on a clock that reads whole seconds, a dozen to a day. */
export function syntheticLog<Task extends string>(
  scripts: Script<Task>[],
  seconds: Record<Task, Seconds>,
  random: Random,
): Log {
  const drawMs = ([mean, deviation]: Seconds) =>
    1000 * Math.max(1, Math.round(draw(lognormalWith(mean, deviation), random)));
  let nowMs = 0;
  const observations = scripts.map(({ name, tasks, attributes = {}, laterMs = 0 }, index): Observation => {
    const morningMs = FIRST_MORNING_MS + laterMs + Math.floor(index / OBSERVATIONS_A_DAY) * DAY_MS;
    nowMs = Math.max(nowMs, morningMs) + drawMs([600, 300]);
    const steps = tasks.map((task) => {
      const startMs = nowMs + drawMs([2, 1]);
      nowMs = startMs + drawMs(seconds[task]);
      return { task, startMs, endMs: nowMs };
    });
    return {
      name,
      steps,
      attributes: new Map(Object.entries(attributes).map(([key, value]) => [key, String(value)])),
    };
  });
  return logFromObservations(observations, "calendar");
}
