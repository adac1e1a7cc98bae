// Ids that a programmer can read, for a model that leaves Understudy. Those of mined tasks and inputs are names already.
import { withIds } from "../../model/edit/rename-ids";
import { isAdded } from "../../model/origin";
import { unusedName } from "../../text";
import type { ModelFile } from "./model-file";

export function withReadableIds(file: ModelFile): ModelFile {
  const nodes = file.procedures.flatMap((procedure) => procedure.nodes);
  const taskNames = new Map(file.tasks.map(({ id, name }) => [id, name]));
  const named = [
    ...file.tasks,
    ...file.inputs,
    ...file.procedures,
    ...nodes.flatMap((node) => (node.kind === "task" ? { id: node.id, name: taskNames.get(node.task) } : [])),
    ...file.procedures.flatMap(({ cycles }) => cycles.map(({ id }) => ({ id, name: "loop" }))),
  ];
  const points = nodes.filter((node) => node.kind === "decision");
  const ids = new Map<string, string>();
  const taken: string[] = [...named, ...nodes].map(({ id }) => id);
  // The prefix of what the user made stays, since Understudy goes by it when the file is opened again.
  const rename = (id: string, prefix: string, name = "") => {
    if (ids.has(id)) return;
    ids.set(id, unusedName(`${isAdded(id) ? "added" : prefix}:${name}`, [...taken, ...ids.values()]));
  };
  for (const { id, name } of points) rename(id, "decision", name);
  for (const { id, name } of named) if (isAdded(id)) rename(id, "added", name);

  // A rule's id has only to differ from those of its own decision point.
  const numbered = (node: (typeof nodes)[number]) => {
    if (node.kind !== "decision") return node;
    const idOf = (id: string, at: number) => `${isAdded(id) ? "added:" : ""}rule ${at + 1}`;
    return { ...node, rules: node.rules.map((rule, at) => ({ ...rule, id: idOf(rule.id, at) })) };
  };
  const procedures = file.procedures.map((each) => ({ ...each, nodes: each.nodes.map(numbered) }));
  return withIds({ ...file, procedures }, ids);
}
