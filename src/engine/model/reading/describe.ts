import type { Description } from "../description";
import type { Model } from "../model";
import { distinctNodeNames } from "../names";
import { sectionsOf } from "../outline/sections";
import { transitionsOf } from "../play/transitions";
import { type NodeId, nodeOf } from "../procedure";
import { ruleSentences } from "../sentences";

/** The main procedure by the names on screen. */
export function describeModel(model: Model): Description {
  const [procedure] = model.procedures;
  const names = distinctNodeNames(model, procedure);
  const nameOf = (id: NodeId) => names.get(id) ?? id;
  return {
    tasks: model.tasks.map((task) => task.name),
    decisionPoints: procedure.nodes
      .filter((node) => node.kind === "decision")
      .map((point) => ({
        name: nameOf(point.id),
        cycles: procedure.cycles
          .filter((cycle) => cycle.decisionPoint === point.id)
          .map((cycle) => cycle.nodes.filter((id) => nodeOf(procedure, id)?.kind === "task").map(nameOf)),
        rules: ruleSentences(model, procedure, point),
      })),
    sections: sectionsOf(model).map(({ name, tasks }) => ({ name, tasks: tasks.map(nameOf) })),
    typical: (procedure.typical ?? []).map(nameOf),
    transitions: transitionsOf(model).map(({ from, to, probability }) => ({
      from: nameOf(from),
      to: nameOf(to),
      probability,
    })),
  };
}
