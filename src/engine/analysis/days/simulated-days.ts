import type { Model } from "../../model/model";
import { behaviourIdOf } from "../../model/routine/routine";
import { asRecorded, sampleDays } from "../../model/routine/sample-days";
import type { Doing } from "./measures";

/** A routine's days as a diary. A behaviour that was fitted to one of `activities` takes that name, however it was renamed. */
export function simulatedDoings(
  model: Model,
  days: number,
  seed: number,
  activities: string[] = [],
): Doing[] {
  const { routine } = model;
  if (!routine) return [];
  const names = routine.behaviours.map(
    ({ id, name }) => activities.find((activity) => behaviourIdOf(activity) === id) ?? name,
  );
  return asRecorded(routine, sampleDays(routine, { days, seed, model })).map(
    ({ behaviour, startMs, endMs }) => ({ activity: names[behaviour], startMs, endMs }),
  );
}
