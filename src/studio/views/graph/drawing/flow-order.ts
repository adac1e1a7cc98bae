import { getOrInsert } from "../../../../engine/maps";
import { type Move, stagesOf } from "../../../../engine/model/outline/counted-moves";
import { END, type NodeId, START } from "../../../../engine/model/procedure";
import { addTo } from "../../../../engine/stats/summary";

const MOST_SWEEPS = 8;

/** So that a transition drawn by hand, which has no count, still has a say. */
const LEAST_COUNT = 0.5;

/** Sorts boxes so that few moves lead back: by how far through a visit they come, and then each to its best place. */
export function flowOrder(counted: readonly Move[]): (boxes: readonly NodeId[]) => NodeId[] {
  const moves = counted.map(({ from, to, count }) => ({ from, to, count: count || LEAST_COUNT }));
  const stageOf = stagesOf(moves);
  /** How many more moves go from the first box to the second than come back. */
  const leads = new Map<NodeId, Map<NodeId, number>>();
  const leadsOf = (box: NodeId) => getOrInsert(leads, box, () => new Map());
  for (const { from, to, count } of moves) {
    addTo(leadsOf(from), to, count);
    addTo(leadsOf(to), from, -count);
  }
  return (boxes) => {
    const order = boxes.filter((id) => id !== START && id !== END).sort((a, b) => stageOf(a) - stageOf(b));
    for (let sweep = 0, hasMoved = true; hasMoved && sweep < MOST_SWEEPS; sweep++) {
      hasMoved = false;
      for (const box of [...order]) {
        const at = order.indexOf(box);
        order.splice(at, 1);
        const costs = [0];
        for (const other of order) costs.push(costs[costs.length - 1] + (leadsOf(box).get(other) ?? 0));
        const best = costs.reduce((least, cost, place) => (cost < costs[least] ? place : least), at);
        order.splice(best, 0, box);
        hasMoved ||= best !== at;
      }
    }
    return [...boxes.filter((id) => id === START), ...order, ...boxes.filter((id) => id === END)];
  };
}
