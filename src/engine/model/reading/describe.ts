import { groupBy } from "../../maps";
import { sum } from "../../stats/summary";
import type { Description } from "../description";
import { habitsInForce } from "../habit";
import { habitSentence } from "../habit-sentences";
import type { Model } from "../model";
import { distinctNodeNames } from "../names";
import { sectionsOf } from "../outline/sections";
import { typicalSteps } from "../outline/typical";
import { procedureAsRun } from "../play/as-run";
import { type Transition, transitionsOf } from "../play/transitions";
import { type NodeId, nodeOf } from "../procedure";
import { ruleSentences } from "../sentences";

/** The main procedure by the names on screen. */
export function describeModel(model: Model): Description {
  const procedure = procedureAsRun(model, model.procedures[0]);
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
    typical: typicalSteps(model, procedure),
    transitions: transitionsByName(transitionsOf(model), nameOf),
    habits: habitsInForce(model.habits).map((habit) => habitSentence(model, habit)),
  };
}

/** A task that is done in several places is one name, with the ways on from each weighed by how often it is reached. */
function transitionsByName(
  transitions: Transition[],
  nameOf: (id: NodeId) => string,
): Description["transitions"] {
  return [...groupBy(transitions, ({ from }) => nameOf(from))].flatMap(([from, all]) => {
    const isOnePlace = all.every((each) => each.from === all[0].from);
    const weigh = (some: Transition[]) =>
      sum(some.map(({ probability, flow }) => (isOnePlace ? probability : flow)));
    const whole = isOnePlace ? 1 : weigh(all) || 1;
    return [...groupBy(all, ({ to }) => nameOf(to))].map(([to, some]) => ({
      from,
      to,
      probability: weigh(some) / whole,
    }));
  });
}
