// Making several tasks one. Each keeps its node, so that what leads to and follows it stays exactly as it was.
import { Refusal } from "../../refusal";
import { allRules, habitConditions, type Model, operandsOf, procedureOf, tasksInUse } from "../model";
import { taskName } from "../names";
import { type NodeId, nodeOf, type Procedure } from "../procedure";
import type { RewriteOf } from "../rewrite";
import type { TaskId } from "../task";
import { type Edit, editing } from "./editing";
import { removeOrphans } from "./orphans";

/** The node, and those that were merged into it. */
export function withMerged({ nodes }: Procedure, id: NodeId): NodeId[] {
  return [id, ...nodes.flatMap((node) => (node.kind === "task" && node.merged?.into === id ? node.id : []))];
}

/** Conditions on how often these tasks were done go on counting the steps that they counted. */
function keepCounting(draft: Model, tasks: TaskId[]): void {
  const nodes = draft.procedures.flatMap((procedure) => procedure.nodes);
  for (const operand of operandsOf(allRules(draft))) {
    if (operand.kind !== "times" || operand.node || !tasks.includes(operand.task)) continue;
    const places = nodes.filter((node) => node.kind === "task" && node.task === operand.task);
    if (places.length === 1) operand.node = places[0].id;
  }
}

/** Whatever spoke of a task that has gone now speaks of its heir. */
function bequeath(draft: Model, gone: TaskId[], heir: TaskId): void {
  const now = (task: TaskId) => (gone.includes(task) ? heir : task);
  const conditional = [...allRules(draft), ...habitConditions(draft)];
  for (const operand of operandsOf(conditional))
    if (operand.kind === "times") operand.task = now(operand.task);
  for (const { left, right } of conditional.flatMap(({ when }) => when))
    if (left.kind === "previous" && right.kind === "literal") right.value = now(right.value as TaskId);
  for (const pair of draft.procedures.flatMap(({ pairs }) => pairs))
    Object.assign(pair, { opens: now(pair.opens), closes: now(pair.closes) });
  for (const behaviour of draft.routine?.behaviours ?? []) behaviour.mainTask &&= now(behaviour.mainTask);
}

export function join({ nodes, into }: Pick<RewriteOf<"join">, "nodes" | "into">): Edit {
  return (model, id) => {
    const before = procedureOf(model, id);
    const [kept, ...absorbed] = [...new Set([into, ...nodes].flatMap((node) => withMerged(before, node)))]
      .map((each) => nodeOf(before, each))
      .filter((node) => node?.kind === "task");
    if (absorbed.length === 0) return model;
    if ([kept, ...absorbed].some(({ task }) => model.tasks.find((each) => each.id === task)?.opens))
      throw new Refusal("A sub-procedure cannot be merged. Open it, and merge the tasks inside.");
    return editing((procedure, draft) => {
      const tasks = [...new Set([kept, ...absorbed].map(({ task }) => task))];
      keepCounting(draft, tasks);
      for (const node of procedure.nodes) {
        if (node.kind !== "task") continue;
        if (node.id === kept.id) delete node.merged;
        if (!absorbed.some((each) => each.id === node.id)) continue;
        node.merged = { into: kept.id, formerName: node.merged?.formerName ?? taskName(model, node.task) };
        node.task = kept.task;
      }
      const used = tasksInUse(draft);
      const gone = model.tasks.filter((task) => tasks.includes(task.id) && !used.has(task.id));
      bequeath(
        draft,
        gone.map((task) => task.id),
        kept.task,
      );
      const heir = draft.tasks.find((task) => task.id === kept.task);
      if (heir && gone.length > 0)
        heir.standsFor = [
          ...(heir.standsFor ?? []),
          ...gone.flatMap((task) => [task.id, ...(task.standsFor ?? [])]),
        ];
      removeOrphans(draft);
    })(model, id);
  };
}
