import type { Model } from "../model/model";
import type { Interference } from "../model/routine/agenda";
import type { Mind } from "../world/agent";
import type { Cues } from "./cues";
import type { Presenter } from "./facts";
import type { AgentRecorder } from "./recorder";
import type { CastMember, Scenario } from "./scenario";

export const NOT_YET = Number.POSITIVE_INFINITY;

/** All that one of the cast is given to play with. */
export type Part = {
  scenario: Scenario;
  member: CastMember;
  model: Model;
  diary: AgentRecorder;
  presenter: Presenter;
  interference?: Interference;
  cues?: Cues;
};

const indexes = new WeakMap<Scenario["objects"], Map<string | undefined, number>>();

function indexOf(objects: Scenario["objects"], wanted: string | undefined): number {
  const known = indexes.get(objects) ?? new Map(objects.map(({ id }, index) => [id, index]));
  indexes.set(objects, known);
  return known.get(wanted) ?? -1;
}

export function openObservation({ scenario, diary }: Part, mind: Mind, subject: string | undefined): number {
  if (diary.explains) diary.openInputs();
  return diary.observations.append({
    startMs: mind.nowMs,
    endMs: NOT_YET,
    overrunMs: 0,
    subject: indexOf(scenario.objects, subject),
    firstStep: diary.steps.rows,
    firstDecision: diary.decisions.rows,
  });
}
