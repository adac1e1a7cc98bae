// A procedure seen as plain transitions. The edge out of a decision point gets its overall share across the rules.
import { isRefusal } from "../refusal";
import { addTo, sum } from "../stats/summary";
import type { Model } from "./model";
import type { Origin } from "./origin";
import {
  countOf,
  type DecisionPoint,
  exitLists,
  type NodeId,
  type Procedure,
  type ProcedureNode,
  START,
  totalWeight,
} from "./procedure";
import { sampleObservations } from "./sample";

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

/** Enough to show a share to a point or two, and few enough to follow an edit at once. */
const STEPS_SAMPLED = 24_000;
const FLOW_ROUNDS = 300;

const known = new WeakMap<Model, Map<Procedure, Transition[]>>();

export function transitionsOf(model: Model, procedure: Procedure = model.procedures[0]): Transition[] {
  const ofModel = known.get(model) ?? new Map<Procedure, Transition[]>();
  known.set(model, ofModel);
  const transitions = ofModel.get(procedure) ?? derive(model, procedure);
  ofModel.set(procedure, transitions);
  return transitions;
}

function derive(model: Model, procedure: Procedure): Transition[] {
  let sampled: Map<NodeId, number[]> | undefined;
  const usageOf = (node: ProcedureNode): number[] => {
    if (node.kind !== "decision" || node.rules.length === 0) return [1];
    const counted = exitLists(node).map(countOf);
    if (choosesAsObserved(model, procedure, node)) return counted;
    sampled ??= rememberedUse(model, procedure);
    return sampled.get(node.id) ?? counted.map((count) => count + 1);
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
        const transition = byTarget.get(to) ?? {
          from: node.id,
          to,
          probability: 0,
          flow: 0,
          count: 0,
          outOf,
          origin,
        };
        if (weight > 0 && totalUse > 0) transition.probability += (use[i] / totalUse) * (weight / total);
        transition.count += count;
        if (origin === "edited" || transition.origin === "assumed") transition.origin = origin;
        byTarget.set(to, transition);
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
  const readsObserved = point.rules
    .flatMap((rule) => rule.when.flatMap(({ left, right }) => [left, right]))
    .every(
      (operand) =>
        operand.kind !== "input" ||
        model.inputs.find(({ id }) => id === operand.input)?.source.kind === "observed",
    );
  const keepsCounts = exitLists(point).every(
    (list, i) => countOf(list) === countOf(exitLists(mined)[i] ?? []),
  );
  return readsObserved && keepsCounts && conditions(point) === conditions(mined);
}

const samples = new WeakMap<ProcedureNode[], { from: unknown[]; use: Map<NodeId, number[]> }>();

/** Moving a node makes a new model, and is no reason to sample again. */
function rememberedUse(model: Model, procedure: Procedure): Map<NodeId, number[]> {
  const from = [
    model.tasks,
    model.inputs,
    model.inputTables,
    ...model.procedures.flatMap(({ nodes, pairs }) => [nodes, pairs]),
  ];
  const last = samples.get(procedure.nodes);
  const isSame = last?.from.length === from.length && last.from.every((part, index) => part === from[index]);
  const use = last && isSame ? last.use : sampledUse(model, procedure);
  samples.set(procedure.nodes, { from, use });
  return use;
}

/** How often each list of each decision point applied in a fixed sample. */
function sampledUse(model: Model, procedure: Procedure): Map<NodeId, number[]> {
  const use = new Map<NodeId, number[]>();
  const sizes = new Map(procedure.nodes.map((node) => [node.id, exitLists(node).length]));
  let steps = 0;
  try {
    for (const observation of sampleObservations(model, {
      count: STEPS_SAMPLED / 10,
      seed: 0,
      timed: false,
    })) {
      for (const decision of observation.decisions) {
        const size = decision.procedure === procedure.id ? sizes.get(decision.node) : undefined;
        if (!size) continue;
        const counts = use.get(decision.node) ?? new Array<number>(size).fill(0);
        counts[decision.rule < 0 ? size - 1 : decision.rule]++;
        use.set(decision.node, counts);
      }
      steps += observation.steps.length;
      if (steps > STEPS_SAMPLED) break;
    }
  } catch (error) {
    // A model that cannot run is still drawn, with whatever was sampled before it stopped.
    if (!isRefusal(error)) throw error;
  }
  return use;
}

/** Pours one call in at the start and lets it run through. */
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
