import { nodesIn } from "../habit";
import type { Model } from "../model";
import { inputsReadByHabit, tasksInUse } from "../model";
import type { NodeId, ProcedureId } from "../procedure";
import { trimOutlines } from "../section";

function keep<Item>(items: Item[], isKept: (item: Item) => boolean): void {
  for (let index = items.length - 1; index >= 0; index--) if (!isKept(items[index])) items.splice(index, 1);
}

/** After nodes have gone from a draft: removes the tasks, procedures, cycles, pairs and habits that depended on them. */
export function removeOrphans(model: Model): void {
  const isOpened = (id: ProcedureId) => model.tasks.some((task) => task.opens === id);
  for (let size = -1; size !== model.tasks.length + model.procedures.length; ) {
    size = model.tasks.length + model.procedures.length;
    const done = tasksInUse(model);
    const opened = new Set(model.tasks.map((task) => task.opens));
    keep(model.tasks, (task) => done.has(task.id));
    // Procedures that no task opened, such as the main one or a behaviour's, are kept.
    keep(model.procedures, ({ id }) => !opened.has(id) || isOpened(id));
  }
  trimOutlines(model.procedures);
  const tasks = new Set(model.tasks.map((task) => task.id));
  const everywhere = new Set(model.procedures.flatMap(({ nodes }) => nodes.map(({ id }) => id)));
  for (const { nodes, cycles, pairs } of model.procedures) {
    const present = new Set(nodes.map((node) => node.id));
    for (const cycle of cycles) keep(cycle.nodes, (id) => present.has(id));
    keep(cycles, (cycle) => cycle.nodes.length > 0 && present.has(cycle.decisionPoint));
    keep(pairs, ({ opens, closes, nodes: own }) =>
      own
        ? own[0] !== own[1] && own.every((id) => everywhere.has(id))
        : opens !== closes && tasks.has(opens) && tasks.has(closes),
    );
    for (const node of nodes)
      if (node.kind === "task" && node.merged && !present.has(node.merged.into)) delete node.merged;
  }
  removeOrphanedHabits(model, everywhere);
}

function removeOrphanedHabits({ habits, inputs }: Model, present: Set<NodeId>): void {
  if (!habits) return;
  keep(habits.nodes, (id) => present.has(id));
  keep(habits.list, (habit) => {
    const { when } = habit;
    if (when.kind === "waiting") keep(when.nodes, (id) => present.has(id));
    if (when.kind === "waiting" && when.nodes.length === 0) return false;
    return (
      nodesIn(habit).every((id) => present.has(id)) &&
      inputsReadByHabit(habit).every((id) => inputs.some((input) => input.id === id))
    );
  });
}
