// A model as one member of a scenario plays it.
import { getOrInsert, memoised } from "../../maps";
import { type Edit, inTurn, newTask } from "../../model/edit/editing";
import { changeTask } from "../../model/edit/nodes";
import { changeRule, deleteRule } from "../../model/edit/rules";
import { setShare } from "../../model/edit/transitions";
import { withFixedInputs } from "../../model/groups/as-group";
import type { Fixed } from "../../model/groups/fixed";
import type { Model } from "../../model/model";
import { tuned } from "../../model/play/tuning";
import { listOf, MAIN_PROCEDURE, type ProcedureId } from "../../model/procedure";
import { procedureOfTasks } from "../../model/procedure-of-tasks";
import { publishedDuration, publishedTaskLike } from "../../model/published-durations";
import { type Task, type TaskId, taskIdOf } from "../../model/task";
import { guessStaging } from "../../site/staging";
import { type Distribution, mean, scaled } from "../../stats/distribution";
import type { Change } from "../scenario/change";

const INSERTED = "scenario:inserted" as ProcedureId;

/** Whether the model has what the change is made to. */
export function suitsChange(model: Model, change: Change): boolean {
  const hasTask = (id: TaskId | undefined) => id === undefined || model.tasks.some((task) => task.id === id);
  if (change.do === "standard") return true;
  if (change.do === "duration" || change.do === "insert")
    return hasTask(change.do === "insert" ? change.before : change.task);
  const procedure = model.procedures.find(({ id }) => id === change.procedure);
  const exits = procedure && listOf(procedure, change);
  return !!exits && (change.do === "rule" || (exits.length > 1 && exits.some(({ to }) => to === change.to)));
}

function withMean(ms: Distribution, meanMs: number): Distribution {
  const factor = meanMs / mean(ms);
  return factor > 0 && Number.isFinite(factor) ? scaled(ms, factor) : { family: "fixed", value: meanMs };
}

function editOf(change: Change): Edit {
  return (model) => {
    if (!suitsChange(model, change)) return model;
    if (change.do === "share") return setShare(change, change.to, change.share)(model, change.procedure);
    if (change.do === "rule") {
      const { node, rule, when } = change;
      const edit =
        when.length > 0 ? changeRule(node, rule, { when, origin: "edited" }) : deleteRule(node, rule);
      return edit(model, change.procedure);
    }
    const task = change.do === "duration" && model.tasks.find(({ id }) => id === change.task);
    if (!task) return model;
    const duration = { ms: withMean(task.duration.ms, change.meanMs), origin: "edited" as const };
    return changeTask(task.id, { duration })(model, MAIN_PROCEDURE);
  };
}

const variantsOf = memoised((_: Model) => new Map<string, Model>());

/** Ready to run. Each is worked out once for a model, since that can take a second or two. */
export function changedModel(model: Model, fixed: readonly Fixed[], changes: readonly Change[]): Model {
  const edits = changes.filter((change) => change.do !== "insert" && change.do !== "standard");
  return getOrInsert(variantsOf(model), JSON.stringify([fixed, edits]), () => {
    if (edits.length === 0) return withFixedInputs(tuned(model), fixed);
    const changed = inTurn(...edits.map(editOf))(changedModel(model, fixed, []), MAIN_PROCEDURE);
    return edits.every((edit) => edit.do === "duration") ? changed : tuned({ ...changed, isTuned: false });
  });
}

/** A task that no model has, placed by its name and timed as it was published, if it was. */
export function taskCalled(name: string, meanMs?: number): Task {
  const [task, like] = [newTask(taskIdOf(name), name, guessStaging(name)), publishedTaskLike(name)];
  const ms = like ? publishedDuration(like) : task.duration.ms;
  return { ...task, duration: { ms: meanMs ? withMean(ms, meanMs) : ms, origin: "assumed" } };
}

/** They get a procedure of their own, for the graph to show them in. */
export function withTasks(model: Model, tasks: Task[]): Model {
  if (tasks.length === 0) return model;
  return {
    ...model,
    tasks: [...model.tasks, ...tasks],
    procedures: [...model.procedures, procedureOfTasks(INSERTED, "Added in this scenario", tasks)],
  };
}
