// Tasks that differ from the data because the user wanted them to.
import { type Model, type ModelContent, tasksInUse } from "../../model/model";
import type { Vocabulary } from "./vocabulary";

/** `task` is a number in the vocabulary. An `added` one may be a mined task that is now done in another place too. */
export type OwnChange =
  { kind: "added" | "deleted"; task: number } | { kind: "merged"; task: number; absorbed: string[] };

const taskNodesOf = ({ procedures }: ModelContent) =>
  procedures.flatMap(({ nodes }) => nodes.filter((node) => node.kind === "task"));

export function ownChangesOf(model: Model, words: Vocabulary): OwnChange[] {
  if (!model.mining) return [];
  const { base } = model.mining;
  const minedNodes = new Set(taskNodesOf(base).map(({ id }) => id));
  const placed = new Set(taskNodesOf(model).flatMap(({ id, task }) => (minedNodes.has(id) ? [] : task)));
  const [done, wasDone] = [tasksInUse(model), tasksInUse(base)];
  return words.names.flatMap((_, number): OwnChange[] => {
    const task = model.tasks.at(number);
    const sources = base.tasks.filter(({ id }, place) => words.mined[place] === number && wasDone.has(id));
    if (!task || !done.has(task.id)) return sources.length > 0 ? [{ kind: "deleted", task: number }] : [];
    // A task that only opens a group of steps is never a step itself.
    if (placed.has(task.id) && !task.opens) return [{ kind: "added", task: number }];
    const absorbed = sources.flatMap(({ id, name }) => (id === task.id ? [] : name));
    return absorbed.length > 0 ? [{ kind: "merged", task: number, absorbed }] : [];
  });
}
