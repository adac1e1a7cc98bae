import type { Transition } from "../../../../engine/model/play/transitions";
import type { NodeId, Procedure } from "../../../../engine/model/procedure";
import { addTo } from "../../../../engine/stats/summary";

/** For each node in a folded cycle, the id of that cycle. */
export function foldsOf({ cycles }: Procedure, folded: readonly string[]): Map<NodeId, NodeId> {
  return new Map(
    cycles
      .filter(({ id, nodes }) => nodes.length > 1 && folded.includes(id))
      .flatMap(({ id, nodes }) => nodes.map((node) => [node, id as NodeId])),
  );
}

/** The transitions with each folded cycle as one node. Its exits are shares of all that leaves it. */
export function foldedTransitions(transitions: Transition[], folds: Map<NodeId, NodeId>): Transition[] {
  if (folds.size === 0) return transitions;
  const joined = new Map<string, Transition>();
  const leaving = new Map<NodeId, number>();
  for (const each of transitions) {
    const [from, to] = [folds.get(each.from) ?? each.from, folds.get(each.to) ?? each.to];
    if (from === to && folds.has(each.from)) continue;
    if (folds.has(each.from)) addTo(leaving, from, each.flow);
    const key = JSON.stringify([from, to]);
    const sum = joined.get(key) ?? { ...each, from, to, probability: 0, flow: 0, count: 0 };
    for (const part of ["probability", "flow", "count"] as const) sum[part] += each[part];
    joined.set(key, sum);
  }
  return [...joined.values()].map((each) => {
    const total = leaving.get(each.from);
    return total ? { ...each, probability: each.flow / total } : each;
  });
}
