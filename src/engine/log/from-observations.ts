import { Interner } from "./interner";
import type { Log } from "./log";

export type Observation = {
  name: string;
  steps: { task: string; startMs?: number; endMs?: number }[];
  attributes?: Map<string, string>;
};

/** A log of observations made in code, such as samples from a model. Those with no steps are left out. */
export function logFromObservations(all: Observation[], clock: Log["clock"]): Log {
  const observations = all.filter((each) => each.steps.length > 0);
  const steps = observations.flatMap((each) => each.steps);
  const offsets = new Uint32Array(observations.length + 1);
  observations.forEach((each, o) => {
    offsets[o + 1] = offsets[o] + each.steps.length;
  });
  const taskNames = new Interner();
  const attributeNames = new Set(observations.flatMap((each) => [...(each.attributes?.keys() ?? [])]));
  const rows = Uint32Array.from(steps.keys());
  return {
    observationNames: observations.map((each) => each.name),
    offsets,
    tasks: Uint16Array.from(steps, (step) => taskNames.code(step.task)),
    taskNames: taskNames.values,
    clock,
    startMs: Float64Array.from(steps, (step) => step.startMs ?? Number.NaN),
    endMs: Float64Array.from(steps, (step) => step.endMs ?? Number.NaN),
    startZoneMinutes: new Int16Array(steps.length),
    endZoneMinutes: new Int16Array(steps.length),
    firstRows: rows,
    lastRows: rows,
    totalMs: new Float64Array(observations.length).fill(Number.NaN),
    attributes: [...attributeNames].map((name) => {
      const texts = new Interner([""]);
      const codes = new Uint32Array(steps.length);
      observations.forEach((each, o) => {
        codes.fill(texts.code(each.attributes?.get(name) ?? ""), offsets[o], offsets[o + 1]);
      });
      return { name, values: texts.values, codes };
    }),
  };
}
