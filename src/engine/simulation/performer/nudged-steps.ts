import type { Model } from "../../model/model";
import { planOf } from "../../model/play/plan";
import type { TaskMove } from "../../model/play/stepper";
import { nodeIdOf } from "../../model/procedure";
import type { Random } from "../../stats/random";
import { type Nudge, nudging, THE_END } from "../scenario/nudge";

type Nudged = { step: TaskMove; is: "own" | "inserted" | "left out" };

/** A step at the first node that does the task. */
function stepOf({ tasks, procedures }: Model, index: number): TaskMove {
  const task = tasks[index];
  const places = procedures.flatMap(({ id, nodes }) =>
    nodes.flatMap((node) =>
      node.kind === "task" && node.task === task.id ? { procedure: id, node: node.id } : [],
    ),
  );
  const place = places.at(0) ?? { procedure: procedures[0].id, node: nodeIdOf(task.id) };
  return { kind: "task", ...place, task, decisions: [] };
}

/** For one visit: turns the steps that she was going to take next into those that the scenario has her take. */
export function nudgedSteps(
  model: Model,
  nudges: readonly Nudge[],
  stream: (use: string) => Random,
): (own: TaskMove[], isEnd: boolean) => Nudged[] {
  if (nudges.length === 0) return (own) => own.map((step) => ({ step, is: "own" }));
  const filter = nudging(nudges, (id) => stream(`change ${id}`));
  function inPlaceOf(step: TaskMove | undefined): Nudged[] {
    const index = (step && planOf(model).taskIndexes.get(step.task.id)) ?? THE_END;
    const tasks = filter(index);
    const isDone = tasks.at(-1) === index;
    const inserted = (isDone ? tasks.slice(0, -1) : tasks).map(
      (task): Nudged => ({ step: stepOf(model, task), is: "inserted" }),
    );
    return step ? [...inserted, { step, is: isDone ? "own" : "left out" }] : inserted;
  }
  return (own, isEnd) => [...own, ...(isEnd ? [undefined] : [])].flatMap(inPlaceOf);
}
