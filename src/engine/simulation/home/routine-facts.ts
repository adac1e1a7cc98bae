// What an incident needs to know of a routine. Behaviours are told apart by where they are done, not by their names.

import { DAY_MS, HOUR_MS, MINUTE_MS, timeOfDayMs } from "../../calendar";
import { sampleDays } from "../../model/agenda/sample-days";
import type { Model } from "../../model/model";
import type { Routine } from "../../model/routine";
import type { Place } from "../../site/places";
import { randomStream } from "../../stats/random";

const SAMPLED_DAYS = 28;
const PART_MS = 15 * MINUTE_MS;
const PARTS = DAY_MS / PART_MS;

/** Indexes of the behaviours that have a step at this kind of place. */
export function behavioursAt({ routine, procedures, tasks }: Model, place: Place): number[] {
  const there = new Set(tasks.filter(({ staging }) => staging.place === place).map(({ id }) => id));
  const goesThere = (id: string) =>
    procedures.some(
      (each) => each.id === id && each.nodes.some((node) => node.kind === "task" && there.has(node.task)),
    );
  return (routine?.behaviours ?? []).flatMap(({ id }, index) => (goesThere(id) ? index : []));
}

export type Nights = {
  isUsuallyAsleep(atMs: number): boolean;
  /** The middle of the nearest night. */
  nearest(atMs: number): number;
};

export function nightsOf(routine: Routine): Nights {
  const asleep = new Float64Array(PARTS);
  const sampled = sampleDays(routine, SAMPLED_DAYS, (...keys) => randomStream(0, ...keys));
  for (const { behaviour, startMs, endMs } of sampled) {
    if (!routine.behaviours[behaviour].isSleep) continue;
    for (let part = Math.ceil(startMs / PART_MS); part * PART_MS < endMs; part++) asleep[part % PARTS]++;
  }
  // Each part of the day is scored by the sleep around it, the nearest counting most.
  const reach = (6 * HOUR_MS) / PART_MS;
  const depths = asleep.map((_, part) => {
    let depth = 0;
    for (let by = -reach; by <= reach; by++)
      depth += asleep[(part + by + PARTS) % PARTS] * (reach - Math.abs(by));
    return depth;
  });
  const middleMs = depths.indexOf(Math.max(...depths)) * PART_MS;
  return {
    isUsuallyAsleep: (atMs) => asleep[Math.floor(timeOfDayMs(atMs) / PART_MS)] >= 0.9 * SAMPLED_DAYS,
    nearest: (atMs) => middleMs + Math.round((atMs - middleMs) / DAY_MS) * DAY_MS,
  };
}
