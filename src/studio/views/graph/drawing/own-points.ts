import { keptNodes, type ShownSection } from "../../../../engine/model/outline/sections";
import type { Transition } from "../../../../engine/model/play/transitions";
import type { NodeId, Procedure } from "../../../../engine/model/procedure";
import { sum } from "../../../../engine/stats/summary";

const MOSTLY = 0.8;
const OFTEN = 0.2;
const NEARLY_ALWAYS = 0.98;

/**
 * The decision points that are asked in the middle of a section, with the id of that section: those that mostly follow
 * its tasks and often lead back to them, or that lead nowhere else. Standing apart, each would need an arrow there and an
 * arrow back, and would hide which section follows which. It goes by counts, which no probability changes.
 */
export function ownPoints(
  procedure: Procedure,
  sections: ShownSection[],
  transitions: Transition[],
): Map<NodeId, string> {
  const kept = keptNodes(procedure);
  const homes = new Map(sections.flatMap(({ id, tasks }) => tasks.map((task) => [task, id] as const)));
  const points = procedure.nodes.flatMap(({ id, kind }) => (kind === "decision" ? id : []));
  const shareIn = (section: string, point: NodeId, near: "from" | "to", far: "from" | "to") => {
    const ways = transitions.filter((each) => each[near] === point);
    const weigh = (some: Transition[]) => sum(some.map(({ count }) => count || 1));
    return (
      weigh(ways.filter((each) => homes.get(kept.get(each[far]) ?? each[far]) === section)) / weigh(ways)
    );
  };
  const own = new Map<NodeId, string>();
  // One point may lead to another, so placing one can settle the next.
  for (let size = -1; size !== own.size; ) {
    size = own.size;
    for (const point of points.filter((id) => !own.has(id))) {
      const home = sections.find(({ id }) => {
        const returning = shareIn(id, point, "from", "to");
        return (
          returning >= NEARLY_ALWAYS || (returning >= OFTEN && shareIn(id, point, "to", "from") >= MOSTLY)
        );
      });
      if (home) for (const map of [own, homes]) map.set(point, home.id);
    }
  }
  return own;
}
