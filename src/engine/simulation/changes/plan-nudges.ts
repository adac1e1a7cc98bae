// From a scenario's insertions and raised standards to the nudges that bring them about.
import type { Model } from "../../model/model";
import type { Task } from "../../model/task";
import { bound } from "../../protocol/bound";
import type { Protocol } from "../../protocol/protocol";
import { type Check, forbids, opportunitiesIn } from "../../protocol/standard";
import { isNamed, vocabularyOfModel } from "../../protocol/vocabulary";
import { randomStream } from "../../stats/random";
import type { Change } from "../scenario/change";
import { type Nudge, nudging, THE_END } from "../scenario/nudge";
import type { Leaning } from "../scenario/takes";
import { taskCalled, withTasks } from "./changed-model";
import { visitsOfLeaning, visitsOfModel } from "./plan-takes";

/** How often runs keep a standard. NaN if it never applies. */
export function rateOf(
  model: Model,
  leaning: Leaning | undefined,
  check: Check,
  nudges: readonly Nudge[] = [],
): number {
  const random = randomStream(0, "nudges");
  let [kept, applies] = [0, 0];
  for (const { tasks, weight } of leaning ? visitsOfLeaning(leaning) : visitsOfModel(model)) {
    const sequence =
      nudges.length > 0 ? [...tasks, THE_END].flatMap(nudging(nudges, () => random)).slice(0, -1) : tasks;
    for (const { isKept } of opportunitiesIn(check, sequence)) {
      if (isKept) kept += weight;
      applies += weight;
    }
  }
  return kept / applies;
}

/** The task by which a raised standard is kept: the one that was chosen, or else the commonest. */
export function keeperOf(model: Model, names: string[], chosen: string | undefined): Task | undefined {
  const vocabulary = vocabularyOfModel(model);
  const wanted = chosen !== undefined && names.includes(chosen) ? [chosen] : names;
  const tasks = model.tasks.filter(({ opens }, index) => !opens && isNamed(vocabulary[index], wanted));
  return tasks.sort((a, b) => (b.duration.count ?? 0) - (a.duration.count ?? 0)).at(0);
}

/** The tasks that the changes need and the model lacks. */
export function newTasksOf(model: Model, changes: readonly Change[], protocol: Protocol): Task[] {
  const wanted = changes.flatMap((change) => {
    if (change.do === "insert") return taskCalled(change.name, change.meanMs);
    const standard = change.do === "standard" && protocol.standards.find(({ id }) => id === change.standard);
    if (!standard || forbids(standard.kind) || keeperOf(model, standard.tasks, change.by)) return [];
    return standard.tasks
      .filter((name, index) => (standard.tasks.includes(change.by ?? "") ? name === change.by : index === 0))
      .map((name) => taskCalled(name));
  });
  return wanted.filter(
    (task, index) => wanted.findIndex(({ id }) => id === task.id) === index && !insertedAs(model, task.name),
  );
}

/** The model's own task of that name, as it is shown or as it was mined. */
export function insertedAs(model: Model, name: string): Task | undefined {
  return model.tasks.find((task) => task.name === name && !task.opens) ?? keeperOf(model, [name], undefined);
}

/** The model gains the tasks that it lacks, after its own. */
export function withNudges(
  own: Model,
  changes: readonly Change[],
  protocol: Protocol,
  leaning?: Leaning,
): { model: Model; nudges: Nudge[] } {
  const model = withTasks(own, newTasksOf(own, changes, protocol));
  const indexOf = (task: Task | undefined) => (task ? model.tasks.indexOf(task) : -1);
  const inserted = changes.flatMap((change): Nudge | [] => {
    if (change.do !== "insert") return [];
    const { id, name, share, isFirstTimeOnly } = change;
    const before =
      change.before === undefined ? THE_END : model.tasks.findIndex((task) => task.id === change.before);
    if (change.before !== undefined && before < 0) return [];
    return { id, task: indexOf(insertedAs(model, name)), chance: share, before, isFirstTimeOnly };
  });
  const raised = changes.flatMap((change) => {
    const standard = change.do === "standard" && protocol.standards.find(({ id }) => id === change.standard);
    if (!standard) return [];
    return bound({ standards: [standard] }, vocabularyOfModel(model)).standards.map((check) => ({
      share: change.share,
      nudge: { id: change.id, task: indexOf(keeperOf(model, standard.tasks, change.by)), chance: 0, check },
    }));
  });
  const nudges = [...inserted, ...raised.map(({ nudge }) => nudge)];
  // What is put in for one standard may keep another, so with several each is settled again in turn.
  for (let round = 0; round < (raised.length > 1 ? 3 : 1); round++) {
    for (const { share, nudge } of raised) {
      const others = nudges.filter((each) => each !== nudge && each.chance > 0);
      const without = rateOf(own, leaning, nudge.check, others);
      nudge.chance = share === 1 ? 1 : Math.max(0, (share - without) / (1 - without)) || 0;
    }
  }
  return { model, nudges };
}
