// Each cue becomes a behaviour that outranks all of her own.
import type { Model } from "../../model/model";
import type { Procedure, ProcedureId } from "../../model/procedure";
import { procedureOfTasks } from "../../model/procedure-of-tasks";
import type { Behaviour } from "../../model/routine";
import type { Cue } from "../scenario/cue";
import type { Cues, ResolvedScenario } from "../scenario/resolved";
import { type Scenario, shiftOf } from "../scenario/scenario";
import { DUTY } from "../scenario/shift";

const ORDERED = "cue:";

/** Whether a behaviour or a procedure is one that a cue added. */
export const isOrdered = (id: ProcedureId): boolean => id.startsWith(ORDERED);

function actFor(
  { kind, id }: Cue,
  model: Model,
  as: ProcedureId,
): [Procedure, Partial<Behaviour>?] | undefined {
  if (kind === "task") {
    const task = model.tasks.find((each) => each.id === id);
    return task && [procedureOfTasks(as, task.name, [task])];
  }
  const behaviour = model.routine?.behaviours.find((each) => each.id === id);
  const procedure = model.procedures.find((each) => each.id === id);
  if (!behaviour || !procedure) return undefined;
  const { name, durations, mainTask, isSleep } = behaviour;
  return [
    { ...procedure, id: as },
    { name, durations, mainTask, isSleep },
  ];
}

/** By their places in the cast. An order in a visit of a shift is for whichever nurse comes to make that visit. */
function whoMayGet({ member, visit }: Cue, { cast }: Scenario): number[] {
  return [...cast.keys()].filter((index) => typeof visit === "string" || cast[index].id === member);
}

/** Leaves out any cue that names something which is no longer there. */
export function withCues<Of extends ResolvedScenario>(resolved: Of): Of {
  const { cast, cues: given, startMs, objects } = resolved.scenario;
  if (!given?.length) return resolved;
  const models = [...resolved.models];
  const cues = cast.map((): Cues => ({ needs: [], orders: [], behaviours: [] }));
  const addressed = given.flatMap((cue, number) =>
    whoMayGet(cue, resolved.scenario).map((member) => ({ cue, number, member })),
  );
  for (const { cue, number, member } of addressed) {
    if (cue.subject && !objects.some(({ id }) => id === cue.subject)) continue;
    const [model, { needs, orders, behaviours }] = [models[member], cues[member]];
    const when = { atMs: startMs + cue.afterMs, subject: cue.subject };
    if (cue.kind === "call") {
      const call = shiftOf(resolved.scenario)?.calls.findIndex(({ id }) => id === cue.id) ?? -1;
      if (call >= 0) needs.push({ ...when, behaviour: DUTY.firstCall + call });
      continue;
    }
    const [procedure, traits] = actFor(cue, model, `${ORDERED}${number}` as ProcedureId) ?? [];
    if (!procedure) continue;
    const others = model.routine?.behaviours ?? behaviours;
    const behaviour: Behaviour = {
      id: procedure.id,
      name: procedure.name,
      ...traits,
      trigger: { kind: "scheduled", slots: [] },
      priority: 1 + Math.max(0, ...others.map(({ priority }) => priority)),
      origin: "edited",
    };
    if (cue.visit === undefined) needs.push({ ...when, behaviour: others.length });
    else orders.push({ visit: cue.visit, step: cue.step, behaviour: others.length });
    const routine = model.routine && { ...model.routine, behaviours: [...others, behaviour] };
    if (!routine) behaviours.push(behaviour);
    models[member] = { ...model, procedures: [...model.procedures, procedure], routine };
  }
  return { ...resolved, models, cues };
}
