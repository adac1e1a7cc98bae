// The procedure that a behaviour runs. A diary says only "Lunch", so the steps around it are assumed.

import { HOUR_MS, MINUTE_MS } from "../../calendar";
import { ASSUMED_DURATION } from "../../model/assumed-timing";
import { newTask } from "../../model/edit/editing";
import type { ModelContent } from "../../model/model";
import { MAIN_PROCEDURE, nodeIdOf, type Procedure, type ProcedureId } from "../../model/procedure";
import { procedureOfTasks } from "../../model/procedure-of-tasks";
import { type Task, type Timing, taskIdOf } from "../../model/task";
import type { Place } from "../../site/places";
import type { Pose } from "../../site/poses";
import { lognormalWith } from "../../stats/distribution";

export function assumedMinutes(mean: number, deviation = mean / 3): Timing {
  return { ms: lognormalWith(mean * MINUTE_MS, deviation * MINUTE_MS), origin: "assumed" };
}

export function homeTask(name: string, place: Place, pose: Pose, duration: Timing = ASSUMED_DURATION): Task {
  return { ...newTask(taskIdOf(name), name, { place, pose }), duration };
}

const exactly = (value: number): Timing => ({ ms: { family: "fixed", value }, origin: "assumed" });

const TO_THE_FRIDGE = homeTask("Go to the fridge", "fridge", "reach", assumedMinutes(0.5));
const COOK = homeTask("Cook", "cooker", "cook", assumedMinutes(10));
const LAY_THE_TABLE = homeTask("Lay the table", "table", "prepare", assumedMinutes(1));
const COME_HOME = homeTask("Come home", "corridor", "stand", exactly(2000));
const POTTER = homeTask("Nothing in particular", "chair", "sit", exactly(HOUR_MS));

/** Whether its name is ours, and no diary's. */
export function isBuiltInStep({ routine }: ModelContent, { id }: Task): boolean {
  const isOurs = [TO_THE_FRIDGE, COOK, LAY_THE_TABLE, COME_HOME, POTTER].some((step) => step.id === id);
  return isOurs && !!routine && !routine.behaviours.some(({ mainTask }) => mainTask === id);
}

/** The main task with what goes with it. `cooksApart` is for a diary in which cooking is an activity of its own. */
export function stepsAround(main: Task, cooksApart: boolean): Task[] {
  const { place, pose } = main.staging;
  const others = (tasks: Task[]) => tasks.filter(({ id }) => id !== main.id);
  if (place === "outside") return [main, ...others([COME_HOME])];
  if (place === "dining-chair" && !cooksApart) return [...others([TO_THE_FRIDGE, COOK, LAY_THE_TABLE]), main];
  return place === "cooker" || (place === "worktop" && pose === "eat")
    ? [...others([TO_THE_FRIDGE]), main]
    : [main];
}

/** A task of a behaviour. With a `chance`, it is done on only that share of occasions. */
export type Step = Task & { chance?: number };

/** The steps in order, each leading to the next that is done. The last is always done. */
function procedureOfSteps(id: ProcedureId, name: string, steps: Step[]): Procedure {
  const procedure = procedureOfTasks(id, name, steps);
  procedure.nodes.forEach((node, from) => {
    if ((node.kind !== "start" && node.kind !== "task") || steps[from]?.chance === undefined) return;
    let left = 1;
    node.exits = steps.slice(from).flatMap(({ id: task, chance = 1 }) => {
      const weight = left * chance;
      left -= weight;
      return weight > 0
        ? { to: nodeIdOf(task), weight: Number(weight.toPrecision(3)), origin: "inferred" as const }
        : [];
    });
  });
  return procedure;
}

/** The tasks and procedures of some behaviours, after the main procedure, which fills the time between them. */
export function homeContent(behaviours: { id: ProcedureId; name: string; steps: Step[] }[]): {
  tasks: Task[];
  procedures: Procedure[];
} {
  const all: Step[] = [POTTER, ...behaviours.flatMap(({ steps }) => steps)];
  const tasks = new Map(all.map(({ chance: _, ...task }) => [task.id, task]));
  return {
    tasks: [...tasks.values()],
    procedures: [
      procedureOfTasks(MAIN_PROCEDURE, "Between behaviours", [POTTER]),
      ...behaviours.map(({ id, name, steps }) => procedureOfSteps(id, name, steps)),
    ],
  };
}
