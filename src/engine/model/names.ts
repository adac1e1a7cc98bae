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
