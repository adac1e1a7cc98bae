// What all edits share. An edit is a pure function from one model to the next.

import { produce } from "immer";
import { unusedName } from "../../text";
import { ASSUMED_DURATION, NO_WAIT } from "../assumed-timing";
import { type Model, procedureOf } from "../model";
import type { DecisionPoint, ProcedureNode, Rule } from "../procedure";
import { type Exit, MAIN_PROCEDURE, type NodeId, type Procedure, type ProcedureId } from "../procedure";
import { procedureOfTasks } from "../procedure-of-tasks";
import type { Task, TaskId } from "../task";

/** `procedure` is the one that the user has open. */
export type Edit = (model: Model, procedure: ProcedureId) => Model;

/** `change` gets drafts of the open procedure and of the model, and then the model as it was. */
export function editing(change: (procedure: Procedure, draft: Model, before: Model) => void): Edit {
  return (model, id) => produce(model, (draft) => void change(procedureOf(draft, id), draft, model));
}

/** End stays the last node. */
export function addNodes(procedure: Procedure, ...nodes: ProcedureNode[]): void {
  procedure.nodes.splice(-1, 0, ...nodes);
}

export function newDecisionPoint(
  id: NodeId,
  name: string,
  otherwise: Exit[],
  rules: Rule[] = [],
): DecisionPoint {
  return { id, kind: "decision", name, rules, otherwise };
}

export function inTurn(...edits: Edit[]): Edit {
  return (model, procedure) => edits.reduce((edited, edit) => edit(edited, procedure), model);
}

/** Gives ids that nothing in the model mentions, so that a rule which reads a deleted thing never finds a new one. */
export function freshIds(model: object): <Id extends string>() => Id {
  let last = 0;
  for (const [, number] of JSON.stringify(model).matchAll(/"added:(\d{1,9})"/g))
    last = Math.max(last, Number(number));
  return <Id extends string>() => `added:${++last}` as Id;
}

/** `name`, with a number after it if it is taken. */
export function freeName(name: string, others: readonly { name: string }[]): string {
  const taken = others.map((other) => other.name);
  return unusedName(name, taken);
}

export function editedExit(to: NodeId, weight = 1): Exit {
  return { to, weight, origin: "edited" };
}

export type Staging = Pick<Task["staging"], "place" | "pose" | "kit">;

export function newTask(
  id: TaskId,
  name: string,
  { place, pose, kit }: Staging = { place: "here", pose: "touch" },
): Task {
  return {
    id,
    name,
    duration: ASSUMED_DURATION,
    wait: NO_WAIT,
    durationIncludesTravel: false,
    staging: { place, pose, ...(kit && { kit }), origin: "assumed" },
  };
}

export function blankModel(): Model {
  const procedures = [procedureOfTasks(MAIN_PROCEDURE, "Main procedure", [], "edited")];
  return { id: "model", name: "Drawn by hand", tasks: [], inputs: [], inputTables: [], procedures };
}

/** For a draft whose rules or mined steps have changed. Habits that were fitted to the old ones would undo the edit, or run away. */
export function unbalanceHabits({ habits }: Model): void {
  if (habits) habits.needsBalancing = true;
}
