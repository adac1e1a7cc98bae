// A procedure seen as plain transitions. The edge out of a decision point gets its overall share across the rules.
import { getOrInsert, memoised } from "../../maps";
import { addTo, sum } from "../../stats/summary";
import type { Model } from "../model";
import { inputsReadBy } from "../model";
import type { Origin } from "../origin";
import {
  countOf,
  type DecisionPoint,
  exitLists,
  type NodeId,
  type Procedure,
  type ProcedureNode,
  START,
  totalWeight,
} from "../procedure";
import { type RuleUse, ruleUseOf } from "./rule-use";

export type Transition = {
  from: NodeId;
  to: NodeId;
  probability: number;
  /** How often it is taken in one call of the procedure, on average. */
  flow: number;
  /** How often it was taken in the data, out of how many moves from its node. */
  count: number;
  outOf: number;
  origin: Origin;
};

const FLOW_ROUNDS = 300;

const known = memoised((_: Model) => new Map<Procedure, Transition[]>());

export function transitionsOf(model: Model, procedure: Procedure = model.procedures[0]): Transition[] {
  const ruleUse = () => ruleUseOf(model, procedure);
  return getOrInsert(known(model), procedure, () => transitionsGiven(model, procedure, ruleUse));
}

/** `ruleUse` is called only if the data's counts cannot say how often some rule applies. */
export function transitionsGiven(model: Model, procedure: Procedure, ruleUse: () => RuleUse): Transition[] {
  let sampled: RuleUse | undefined;
  const usageOf = (node: ProcedureNode): number[] => {
    if (node.kind !== "decision" || node.rules.length === 0) return [1];
    const counted = exitLists(node).map(countOf);
    if (choosesAsObserved(model, procedure, node)) return counted;
    sampled ??= ruleUse();
    const use = sampled.get(node.id);
    return use?.length === counted.length ? use : counted.map((count) => count + 1);
  };

  const transitions = procedure.nodes.flatMap((node) => {
    const use = usageOf(node);
    const lists = exitLists(node);
    const totalUse = sum(lists.map((list, i) => (totalWeight(list) > 0 ? use[i] : 0)));
    const outOf = countOf(lists.flat());
    const byTarget = new Map<NodeId, Transition>();
    lists.forEach((list, i) => {
      const total = totalWeight(list);
      for (const { to, weight, count = 0, origin } of list) {
        const untaken = { from: node.id, to, probability: 0, flow: 0, count: 0, outOf, origin };
        const transition = getOrInsert(byTarget, to, () => untaken);
        if (weight > 0 && totalUse > 0) transition.probability += (use[i] / totalUse) * (weight / total);
        transition.count += count;
        if (origin === "edited" || transition.origin === "assumed") transition.origin = origin;
      }
    });
    return [...byTarget.values()];
  });
  addFlows(transitions);
  return transitions;
}

/** Whether the rules are still the mined ones on the mined inputs, so that the data's counts say how often each applies. */
function choosesAsObserved(model: Model, procedure: Procedure, point: DecisionPoint): boolean {
  const mined = model.mining?.base.procedures
    .find(({ id }) => id === procedure.id)
    ?.nodes.find(({ id }) => id === point.id);
  if (mined?.kind !== "decision") return false;
  const conditions = (of: DecisionPoint) =>
    JSON.stringify(of.rules.map((rule) => rule.when.map(({ left, is, right }) => [left, is, right])));
  const readsObserved = [...inputsReadBy(point.rules)].every(
    (input) => model.inputs.find(({ id }) => id === input)?.source.kind === "observed",
  );
  const keepsCounts = exitLists(point).every(
    (list, i) => countOf(list) === countOf(exitLists(mined)[i] ?? []),
  );
  return readsObserved && keepsCounts && conditions(point) === conditions(mined);
}

/** Finds each transition's expected uses in one call, by propagating probability from Start until little is left. */
function addFlows(transitions: Transition[]): void {
  let arriving = new Map([[START, 1]]);
  for (let round = 0; round < FLOW_ROUNDS && sum([...arriving.values()]) > 1e-4; round++) {
    const next = new Map<NodeId, number>();
    for (const transition of transitions) {
      const flow = (arriving.get(transition.from) ?? 0) * transition.probability;
      transition.flow += flow;
      if (flow > 0) addTo(next, transition.to, flow);
    }
    arriving = next;
  }
}
