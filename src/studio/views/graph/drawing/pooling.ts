// Transitions between boxes, where one box may stand for several nodes: a closed section, a folded loop or merged tasks.
import { appendTo, groupBy } from "../../../../engine/maps";
import type { Transition } from "../../../../engine/model/play/transitions";
import type { NodeId } from "../../../../engine/model/procedure";
import { sum } from "../../../../engine/stats/summary";

/** Its ends are boxes, and `parts` are the model's transitions behind it. */
export type Arrow = Transition & { parts: Transition[] };

export function edgeIdOf({ from, to }: { from: string; to: string }): string {
  return JSON.stringify([from, to]);
}

const total = (parts: Transition[], of: "flow" | "count" | "probability") =>
  sum(parts.map((each) => each[of]));

/** One node's own probabilities are exact. Those of several are weighed by how often a run, or else the data, takes them. */
function measureOf(leaving: Transition[]): "flow" | "count" | "probability" {
  if (leaving.every(({ from }) => from === leaving[0].from)) return "probability";
  return total(leaving, "flow") > 0 ? "flow" : total(leaving, "count") > 0 ? "count" : "probability";
}

/**
 * An arrow's probability is its share of all that leaves its box. Moves within a box that `hidesOwnMoves` are neither
 * drawn nor counted among those; `stays` is their share of all the moves from that box.
 */
export function pooled(
  transitions: Transition[],
  boxOf: (node: NodeId) => NodeId,
  hidesOwnMoves: (box: NodeId) => boolean,
): { arrows: Arrow[]; stays: Map<NodeId, number> } {
  const arrows: Arrow[] = [];
  const stays = new Map<NodeId, number>();
  for (const [from, all] of groupBy(transitions, (each) => boxOf(each.from))) {
    const measure = measureOf(all);
    const byTarget = new Map<NodeId, Transition[]>();
    for (const each of all) appendTo(byTarget, boxOf(each.to), each);
    const within = hidesOwnMoves(from) && byTarget.get(from);
    if (within) {
      stays.set(from, total(within, measure) / (total(all, measure) || 1));
      byTarget.delete(from);
    }
    const leaving = [...byTarget.values()].flat();
    const [whole, outOf] = [total(leaving, measure) || 1, total(leaving, "count")];
    for (const [to, parts] of byTarget) {
      const { origin } = parts.find((each) => each.origin === "edited") ?? parts[0];
      const [flow, count] = [total(parts, "flow"), total(parts, "count")];
      arrows.push({
        from,
        to,
        probability: total(parts, measure) / whole,
        flow,
        count,
        outOf,
        origin,
        parts,
      });
    }
  }
  return { arrows, stays };
}
