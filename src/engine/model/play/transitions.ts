// A procedure seen as plain transitions. The edge out of a decision point gets its overall share across the rules.
import { getOrInsert, memoised } from "../../maps";
import { addTo, sum } from "../../stats/summary";
import { countsIn } from "../evidence";
import type { Model } from "../model";
import type { Origin } from "../origin";
import { countOf, exitLists, listIdsOf, type NodeId, type Procedure, START, totalWeight } from "../procedure";
import { agreesWithRuns, withRunShares } from "./as-run";
import { countRuns } from "./count-runs";
import { hasMemory, type RunCounts, runCountsOf } from "./run-counts";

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

/** Enough to weigh a point's rules against each other, and few enough for an edit to be made at once. */
const STEPS_FOR_AN_EDIT = 24_000;

const known = memoised((_: Model) => new Map<Procedure, Transition[]>());

/** With the shares that runs give. Unless the model has been played already, that can take seconds. */
export function transitionsOf(model: Model, procedure: Procedure = model.procedures[0]): Transition[] {
  return getOrInsert(known(model), procedure, () => transitionsGiven(model, procedure, runCountsOf(model)));
}

const roughCounts = memoised(
  (model: Model): RunCounts =>
    hasMemory(model) ? countRuns(model, { steps: STEPS_FOR_AN_EDIT }) : new Map(),
);

export function roughTransitionsOf(model: Model, procedure: Procedure): Transition[] {
  return transitionsGiven(model, procedure, roughCounts(model));
}

/** Where `counts` say nothing of a node, its weights stand, and its rules apply as often as they did in the data. */
export function transitionsGiven(model: Model, procedure: Procedure, counts: RunCounts): Transition[] {
  const taken = counts.get(procedure.id);
  const transitions = withRunShares(model, procedure, counts).nodes.flatMap((node, index) => {
    const [lists, counted] = [exitLists(node), exitLists(procedure.nodes[index])];
    const played = taken?.get(node.id)?.map(sum);
    const isPlayed = played?.length === lists.length && sum(played) > 0;
    const observed = counted.map((list) => countOf(list) || 1);
    const use = isPlayed && !agreesWithRuns(observed, played) ? played : observed;
    const totalUse = sum(lists.map((list, i) => (totalWeight(list) > 0 ? use[i] : 0)));
    const seen = listIdsOf(node).map((list, i) => countsIn(model, procedure, list, counted[i]));
    const outOf = sum(seen.map((each) => each.outOf));
    const byTarget = new Map<NodeId, Transition>();
    lists.forEach((list, i) => {
      const total = totalWeight(list);
      for (const [exit, { to, weight }] of list.entries()) {
        const { origin } = counted[i][exit];
        const untaken = { from: node.id, to, probability: 0, flow: 0, count: 0, outOf, origin };
        const transition = getOrInsert(byTarget, to, () => untaken);
        if (weight > 0 && totalUse > 0) transition.probability += (use[i] / totalUse) * (weight / total);
        transition.count += seen[i].counts[exit];
        if (origin === "edited" || transition.origin === "assumed") transition.origin = origin;
      }
    });
    return [...byTarget.values()];
  });
  addFlows(transitions);
  return transitions;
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
