import type { InputId } from "./input";
import type { ModelContent } from "./model";
import type { NodeId, Procedure, ProcedureNode } from "./procedure";
import type { TaskId } from "./task";

export function taskName(model: ModelContent, id: TaskId | string): string {
  return model.tasks.find((task) => task.id === id)?.name ?? "a deleted task";
}

export function inputName(model: ModelContent, id: InputId): string {
  return model.inputs.find((input) => input.id === id)?.name ?? "a deleted input";
}

export function nodeName(model: ModelContent, node: ProcedureNode): string {
  if (node.kind === "task") return taskName(model, node.task);
  if (node.kind === "decision") return node.name;
  return node.kind === "start" ? "Start" : "End";
}

export function nodeNames(model: ModelContent, procedure: Procedure): Map<NodeId, string> {
  return new Map(procedure.nodes.map((node) => [node.id, nodeName(model, node)]));
}

/** For tables, which have no shapes to go by: a start, end or decision point whose name is taken is bracketed. */
export function distinctNodeNames(model: ModelContent, procedure: Procedure): Map<NodeId, string> {
  const names = nodeNames(model, procedure);
  const taken = new Set(model.tasks.map((task) => task.name));
  for (const node of procedure.nodes) {
    if (node.kind === "task") continue;
    let name = nodeName(model, node);
    while (taken.has(name)) name = `[${name}]`;
    taken.add(name);
    names.set(node.id, name);
  }
  return names;
}
