import type { Description } from "./description";
import type { Model } from "./model";
import { nodeNames } from "./names";
import { type NodeId, nodeOf } from "./procedure";
import { ruleSentences } from "./sentences";
import { transitionsOf } from "./transitions";

/** The main procedure by the names on screen. A start, end or decision point that shares a task's name is bracketed. */
export function describeModel(model: Model): Description {
  const [procedure] = model.procedures;
  const tasks = model.tasks.map((task) => task.name);
  const names = nodeNames(model, procedure);
  const taken = new Set(tasks);
  for (const node of procedure.nodes) {
    if (node.kind === "task") continue;
    let name = names.get(node.id) ?? "";
    while (taken.has(name)) name = `[${name}]`;
    taken.add(name);
    names.set(node.id, name);
  }
  const nameOf = (id: NodeId) => names.get(id) ?? id;
  return {
    tasks,
    decisionPoints: procedure.nodes
      .filter((node) => node.kind === "decision")
      .map((point) => ({
        name: nameOf(point.id),
        cycles: procedure.cycles
          .filter((cycle) => cycle.decisionPoint === point.id)
          .map((cycle) => cycle.nodes.filter((id) => nodeOf(procedure, id)?.kind === "task").map(nameOf)),
        rules: ruleSentences(model, procedure, point),
      })),
    transitions: transitionsOf(model).map(({ from, to, probability }) => ({
      from: nameOf(from),
      to: nameOf(to),
      probability,
    })),
  };
}
