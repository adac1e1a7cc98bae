// What all edits share. An edit is a pure function from one model to the next.
import { produce } from "immer";
import { ASSUMED_DURATION, NO_WAIT } from "../assumed-timing";
import { type Model, procedureOf } from "../model";
import {
  END,
  type Exit,
  MAIN_PROCEDURE,
  type NodeId,
  type Procedure,
  type ProcedureId,
  START,
} from "../procedure";
import type { Task, TaskId } from "../task";

/** `procedure` is the one that the user has open. */
export type Edit = (model: Model, procedure: ProcedureId) => Model;

export function editing(change: (procedure: Procedure, model: Model) => void): Edit {
  return (model, id) => produce(model, (draft) => void change(procedureOf(draft, id), draft));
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
  const taken = new Set(others.map((other) => other.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

export function editedExit(to: NodeId, weight = 1): Exit {
  return { to, weight, origin: "edited" };
}

export type Staging = Pick<Task["staging"], "place" | "pose">;

export function newTask(
  id: TaskId,
  name: string,
  { place, pose }: Staging = { place: "here", pose: "touch" },
): Task {
  return {
    id,
    name,
    duration: ASSUMED_DURATION,
    wait: NO_WAIT,
    durationIncludesTravel: false,
    staging: { place, pose, origin: "assumed" },
  };
}

export function blankModel(): Model {
  const nodes: Procedure["nodes"] = [
    { id: START, kind: "start", exits: [editedExit(END)] },
    { id: END, kind: "end" },
  ];
  return {
    id: "model",
    name: "Drawn by hand",
    tasks: [],
    inputs: [],
    inputTables: [],
    procedures: [{ id: MAIN_PROCEDURE, name: "Main procedure", nodes, cycles: [], pairs: [] }],
  };
}
