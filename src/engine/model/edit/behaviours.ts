// Edits of a routine. Whatever the user changes in a behaviour marks it as theirs.

import { dequal } from "dequal";
import { produce } from "immer";
import { HOUR_MS, MINUTE_MS } from "../../calendar";
import { lognormalWith } from "../../stats/distribution";
import type { Model } from "../model";
import type { ProcedureId } from "../procedure";
import { procedureOfTasks } from "../procedure-of-tasks";
import { type Behaviour, mayInterrupt, type Slot, type Trigger, type TriggerKind } from "../routine";
import type { TaskId } from "../task";
import { freeName, freshIds, newTask, type Staging } from "./editing";
import { removeOrphans } from "./orphans";
import { newSlot } from "./slots";

export function changeBehaviour(
  id: ProcedureId,
  change: (behaviour: Behaviour) => void,
): (model: Model) => Model {
  return (model) => {
    const index = model.routine?.behaviours.findIndex((each) => each.id === id) ?? -1;
    if (index < 0) return model;
    const changed = produce(model, ({ routine }) => void (routine && change(routine.behaviours[index])));
    if (changed === model) return model;
    return produce(changed, ({ routine, procedures }) => {
      const behaviour = routine?.behaviours[index];
      const procedure = procedures.find((each) => each.id === id);
      if (!behaviour || !procedure) return;
      behaviour.origin = "edited";
      procedure.name = behaviour.name;
    });
  };
}

export const USUAL_DURATIONS = [{ fromHour: 0, ms: lognormalWith(20 * MINUTE_MS, 6 * MINUTE_MS) }];

export function addSlot(opensMinute: number): (draft: Behaviour) => void {
  return ({ trigger }) => void (trigger.kind === "scheduled" && trigger.slots.push(newSlot(opensMinute)));
}

/** Puts any number of slots in the place of one. */
export function changeSlot(index: number, ...slots: Slot[]): (draft: Behaviour) => void {
  return ({ trigger }) => {
    if (trigger.kind === "scheduled" && !dequal([trigger.slots[index]], slots))
      trigger.slots.splice(index, 1, ...slots);
  };
}

/** Its main task follows, if the two had one name. */
export function renameBehaviour(id: ProcedureId, typed: string): (model: Model) => Model {
  return (model) => {
    const all = model.routine?.behaviours ?? [];
    const old = all.find((each) => each.id === id);
    if (!old || typed.trim() === "") return model;
    const others = all.filter((each) => each !== old);
    const name = freeName(typed.trim(), others);
    const renamed = changeBehaviour(id, (draft) => void Object.assign(draft, { name }))(model);
    return produce(renamed, ({ tasks }) => {
      const task = tasks.find((each) => each.id === old.mainTask && each.name === old.name);
      if (task && !tasks.some((each) => each.name === name)) task.name = name;
    });
  };
}

export function resetBehaviour(id: ProcedureId): (model: Model) => Model {
  return (model) =>
    produce(model, ({ routine }) => {
      const mined = model.mining?.base.routine?.behaviours.find((each) => each.id === id);
      if (routine && mined)
        routine.behaviours = routine.behaviours.map((each) =>
          each.id === id ? { ...mined, name: each.name } : each,
        );
    });
}

/** Raises the priority if interrupting needs it, and lists what may be interrupted so that this allows nothing more. */
export function letInterrupt(id: ProcedureId, other: ProcedureId, may: boolean): (model: Model) => Model {
  return (model) =>
    changeBehaviour(id, (draft) => {
      const wanted = (model.routine?.behaviours ?? []).filter((each) =>
        each.id === other ? may : mayInterrupt(draft, each),
      );
      draft.interrupts = wanted.map((each) => each.id);
      draft.priority = Math.max(draft.priority, ...wanted.map(({ priority }) => priority + 1));
    })(model);
}

export function setLongestStay(room: string, ms: number): (model: Model) => Model {
  return (model) =>
    produce(model, ({ routine }) => {
      for (const stay of routine?.longestStays ?? []) if (stay.room === room) stay.ms = ms;
    });
}

export function newTrigger(kind: TriggerKind): Trigger {
  if (kind === "scheduled") return { kind, slots: [newSlot(10 * 60)] };
  return kind === "recurring"
    ? { kind, rate: { gap: { family: "exponential", scale: 6 * HOUR_MS } } }
    : { kind, rate: { gap: { family: "lomax", shape: 3, scale: HOUR_MS } } };
}

/** The new behaviour comes last in the routine, with a procedure of one task. */
export function addBehaviour(wanted: string, staging: Staging): (model: Model) => Model {
  return (model) =>
    produce(model, ({ routine, tasks, procedures }) => {
      if (!routine) return;
      const fresh = freshIds(model);
      const name = freeName(wanted, routine.behaviours);
      const [id, task] = [fresh<ProcedureId>(), newTask(fresh<TaskId>(), freeName(name, tasks), staging)];
      tasks.push(task);
      procedures.push(procedureOfTasks(id, name, [task], "edited"));
      routine.behaviours.push({
        id,
        name,
        trigger: newTrigger("scheduled"),
        priority: 4,
        interrupts: routine.behaviours.flatMap((other) =>
          other.trigger.kind === "spare-time" ? other.id : [],
        ),
        durations: USUAL_DURATIONS,
        mainTask: task.id,
        origin: "edited",
      });
    });
}

export function removeBehaviour(id: ProcedureId): (model: Model) => Model {
  return (model) =>
    produce(model, (draft) => {
      if (!draft.routine) return;
      draft.routine.behaviours = draft.routine.behaviours.filter((each) => each.id !== id);
      draft.procedures = draft.procedures.filter((each) => each.id !== id);
      removeOrphans(draft);
    });
}
