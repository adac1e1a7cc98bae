// Edits of a routine. Whatever the user changes in a behaviour marks it as theirs.
import { produce } from "immer";
import { lognormalWith } from "../../stats/distribution";
import type { Model } from "../model";
import { END, nodeIdOf, type ProcedureId, START } from "../procedure";
import { HOUR_MS, MINUTE_MS } from "../routine/calendar";
import type { Behaviour, Kind, Slot, Trigger } from "../routine/routine";
import type { TaskId } from "../task";
import { editedExit, freeName, freshIds, newTask, type Staging } from "./editing";
import { tidy } from "./tidy";

export function changeBehaviour(
  id: ProcedureId,
  change: (behaviour: Behaviour) => void,
): (model: Model) => Model {
  return (model) => {
    const index = model.routine?.behaviours.findIndex((each) => each.id === id) ?? -1;
    const changed = produce(
      model,
      ({ routine }) => void (routine && index >= 0 && change(routine.behaviours[index])),
    );
    return changed === model
      ? model
      : produce(changed, ({ routine, procedures }) => {
          const behaviour = routine?.behaviours[index];
          const procedure = procedures.find((each) => each.id === id);
          if (!behaviour || !procedure) return;
          behaviour.origin = "edited";
          procedure.name = behaviour.name;
        });
  };
}

/** Two hours wide, with starts that gather near its middle. */
export function newSlot(opensMinute: number): Slot {
  return {
    opensMinute: opensMinute % 1440,
    widthMinutes: 120,
    start: { family: "gamma", shape: 5, scale: 11 * MINUTE_MS },
    probability: 1,
    days: "all",
  };
}

export function newTrigger(kind: Kind): Trigger {
  if (kind === "scheduled") return { kind, slots: [newSlot(10 * 60)] };
  return kind === "recurring"
    ? { kind, rate: { gap: { family: "exponential", scale: 6 * HOUR_MS } } }
    : { kind, rate: { gap: { family: "lomax", shape: 3, scale: HOUR_MS } } };
}

/** It comes last in the routine, with a procedure of one task. */
export function addBehaviour(wanted: string, staging: Staging): (model: Model) => Model {
  return (model) =>
    produce(model, ({ routine, tasks, procedures }) => {
      if (!routine) return;
      const fresh = freshIds(model);
      const name = freeName(wanted, routine.behaviours);
      const [id, task] = [fresh<ProcedureId>(), newTask(fresh<TaskId>(), freeName(name, tasks), staging)];
      const node = nodeIdOf(task.id);
      tasks.push(task);
      procedures.push({
        id,
        name,
        nodes: [
          { id: START, kind: "start", exits: [editedExit(node)] },
          { id: node, kind: "task", task: task.id, exits: [editedExit(END)] },
          { id: END, kind: "end" },
        ],
        cycles: [],
        pairs: [],
      });
      routine.behaviours.push({
        id,
        name,
        trigger: newTrigger("scheduled"),
        priority: 4,
        interrupts: routine.behaviours.flatMap((other) =>
          other.trigger.kind === "spare-time" ? other.id : [],
        ),
        durations: [{ fromHour: 0, ms: lognormalWith(20 * MINUTE_MS, 6 * MINUTE_MS) }],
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
      tidy(draft);
    });
}
