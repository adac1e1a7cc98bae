// A nurse's model as it is played in a shift: a routine around her procedure, with a behaviour for each kind of duty.

import { HOUR_MS } from "../../calendar";
import { NO_WAIT } from "../../model/assumed-timing";
import { drawnSourceOf, type Input } from "../../model/input";
import type { Model } from "../../model/model";
import { nodeIdOf, type Procedure, type ProcedureId } from "../../model/procedure";
import { procedureOfTasks } from "../../model/procedure-of-tasks";
import type { Behaviour } from "../../model/routine";
import type { Task, TaskId } from "../../model/task";
import { type Job, MOST_PRIORITY, ROUND_PRIORITY, type Shift } from "../scenario/shift";

export const OWED_CARE = "shift:owed care" as ProcedureId;

export const AT_THE_STATION: Task = {
  id: "shift:free" as TaskId,
  name: "Free for other work",
  duration: { ms: { family: "fixed", value: 24 * HOUR_MS }, origin: "assumed" },
  wait: NO_WAIT,
  durationIncludesTravel: false,
  staging: { place: "desk", pose: "write", origin: "edited" },
};

export function procedureOfJob({ id }: { id: TaskId }): ProcedureId {
  return `shift:${id}` as ProcedureId;
}

function taskOfJob({ id, name, duration, place, pose }: Job): Task {
  // An observer's stopwatch runs while she walks to the job.
  const durationIncludesTravel = duration.origin === "observed";
  return {
    id,
    name,
    duration,
    wait: NO_WAIT,
    durationIncludesTravel,
    staging: { place, pose, origin: "edited" },
  };
}

/** Any one of the tasks. */
function choiceOf(id: ProcedureId, name: string, tasks: Task[]): Procedure {
  const [start, end] = procedureOfTasks(id, name, []).nodes;
  const exits = tasks.map((task) => ({ to: nodeIdOf(task.id), weight: 1, origin: "assumed" as const }));
  const nodes = tasks.map((task) => procedureOfTasks(id, name, [task]).nodes[1]);
  return {
    id,
    name,
    nodes: [{ ...start, ...(tasks.length > 0 && { exits }) }, ...nodes, end],
    cycles: [],
    pairs: [],
  };
}

export function playedModel(own: Model, care: Model, shift: Shift): Model {
  const { medicationTasks, careTasks, errands, calls } = shift;
  const isRequired = ({ id }: Task) => medicationTasks.includes(id) || careTasks.includes(id);
  const isPlaceless = own.tasks.every(({ staging }) => staging.place === "here");
  const visitTasks = [
    ...own.tasks,
    ...care.tasks.filter(
      (task) => isRequired(task) && !task.opens && !own.tasks.some(({ id }) => id === task.id),
    ),
  ].map((task) => (isPlaceless ? { ...task, staging: { ...task.staging, place: "bedside" } } : task));
  const jobs = [...errands, ...calls].map(taskOfJob);

  const duty = (id: ProcedureId, name: string, priority: number): Behaviour => ({
    id,
    name,
    priority,
    trigger: { kind: "scheduled", slots: [] },
    origin: "assumed",
  });
  const behaviours = [
    {
      ...duty(own.procedures[0].id, "Round visit", shift.protectsRounds ? MOST_PRIORITY + 1 : ROUND_PRIORITY),
      interrupts: [],
    },
    { ...duty(OWED_CARE, "Return for other care", ROUND_PRIORITY - 1), interrupts: [] },
    ...calls.map((call) => duty(procedureOfJob(call), call.name, call.priority)),
  ];
  const learnt = (input: Input): Input =>
    shift.patientInputs.includes(input.id) && !("fallback" in input.source)
      ? {
          ...input,
          source: { kind: "perceived", attribute: attributeOf(care, input), fallback: drawnSourceOf(input) },
        }
      : input;

  return {
    id: own.id,
    name: own.name,
    tasks: [...visitTasks, ...jobs, AT_THE_STATION],
    inputs: own.inputs.map(learnt),
    inputTables: own.inputTables,
    habits: own.habits,
    procedures: [
      procedureOfTasks(procedureOfJob(AT_THE_STATION), AT_THE_STATION.name, [AT_THE_STATION]),
      ...own.procedures,
      choiceOf(OWED_CARE, "Care that is still owed", visitTasks.filter(isRequired)),
      ...jobs.map((task) => procedureOfTasks(procedureOfJob(task), task.name, [task])),
    ],
    routine: { behaviours, longestStays: [] },
  };
}

function attributeOf(care: Model, { id, name }: Input): string {
  return care.inputs.find((input) => input.id === id)?.name ?? name;
}
