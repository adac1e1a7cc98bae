// Working styles differ in how care is given, never in how much. What a visit owes is settled by playing the shift's
// care model in the abstract, and the nurse's own visit is then held to it.

import { tablesGiven } from "../../model/groups/fixed";
import { TYPE_OF_VALUES } from "../../model/input";
import type { Model } from "../../model/model";
import { drawInputs, type InputValues } from "../../model/play/draw-inputs";
import type { Move, TaskMove } from "../../model/play/stepper";
import { nodeIdOf, nodeOf } from "../../model/procedure";
import type { Task, TaskId } from "../../model/task";
import { randomStream } from "../../stats/random";
import type { Prepared } from "../scenario/resolved";
import type { CastMember, Scenario, WorldObject } from "../scenario/scenario";
import { DUTY, type Shift } from "../scenario/shift";
import { chosenPath, type Occasion, playTake } from "../scenario/takes";
import { OWED_CARE } from "./played-model";

/** Places that she passes on the way in and out of any visit. */
const THRESHOLD = ["corridor", "doorway", "room", "hand-rub", "hand-rub-outside", "gloves", "bin"];
const WAY_OUT = ["corridor", "outside"];

/** Typed in, or else drawn together as they were observed with those that are. */
export function patientValues(
  { seed }: Scenario,
  { patientInputs }: Shift,
  care: Model,
  patient: WorldObject,
): InputValues {
  const inputs = care.inputs.filter((input) => patientInputs.includes(input.id));
  const typed = inputs.flatMap(({ id, name, type }) =>
    (patient.values ?? []).flatMap(({ attribute, value }) =>
      attribute === name && typeof value === TYPE_OF_VALUES[type] ? { input: id, value } : [],
    ),
  );
  const given = typed.length > 0 ? { ...care, inputTables: tablesGiven(care, typed) } : care;
  const drawn = drawInputs(given, randomStream(seed, patient.id, "patient"));
  const values: InputValues = new Map();
  for (const { id } of inputs) {
    const value = typed.find(({ input }) => input === id)?.value ?? drawn.get(id);
    if (value !== undefined) values.set(id, value);
  }
  return values;
}

/** The required tasks of one visit, in order. Its streams are the visit's own, so a nurse who plays the care model owes just what she does. */
export function requiredCare(shift: Shift, { model, leaning }: Prepared, occasion: Occasion): TaskId[] {
  const required: TaskId[] = [];
  playTake(model, occasion, chosenPath(leaning, occasion), (move) => {
    if (move.kind === "task" && isRequired(shift, move.task)) required.push(move.task.id);
  });
  return required;
}

function isRequired({ medicationTasks, careTasks }: Shift, { id }: Task): boolean {
  return medicationTasks.includes(id) || careTasks.includes(id);
}

/** Turns each move of her own procedure into the steps that she really takes, and strikes them off `owed`. */
export function heldTo(
  owed: TaskId[],
  { shift, model, member, isReturn }: { shift: Shift; model: Model; member: CastMember; isReturn: boolean },
): (move: Move) => TaskMove[] {
  const visit = model.procedures.find(({ id }) => id === model.routine?.behaviours[DUTY.visit].id);
  const isMedication = (id: TaskId) => shift.medicationTasks.includes(id);
  let hasBegun = false;

  function settle(isDue: (id: TaskId) => boolean): TaskMove[] {
    const due = owed.filter(isDue);
    owed.splice(0, owed.length, ...owed.filter((id) => !isDue(id)));
    return due.flatMap((id) => {
      const [task, node] = [model.tasks.find((each) => each.id === id), nodeIdOf(id)];
      const procedure = visit && nodeOf(visit, node) ? visit.id : OWED_CARE;
      return task ? { kind: "task" as const, procedure, node, task, decisions: [] } : [];
    });
  }

  return (move) => {
    const own = move.kind === "task" ? [move] : [];
    const task = own.at(0)?.task;
    const isInside = !!task && (!THRESHOLD.includes(task.staging.place) || isRequired(shift, task));
    if (isReturn) return task && !isInside ? own : settle(() => true);
    if (!task || (hasBegun && !isInside && WAY_OUT.includes(task.staging.place)))
      return [...settle((id) => isMedication(id) || member.bundles === true), ...own];
    hasBegun ||= isInside;
    if (!isRequired(shift, task)) return own;
    const index = owed.indexOf(task.id);
    if (index < 0 || (member.bundles === false && !isMedication(task.id))) return [];
    owed.splice(index, 1);
    return own;
  };
}
