import type { DrawnNode } from "../drawing/boxes";
import type { DrawnEdge } from "../drawing/drawing";
import { mainEdges } from "../drawing/main-paths";

/**
 * The commonest edges among some nodes, by index and with their pull, for annealing. They go by count, so that the
 * layout is the same before and after the shares have been sampled.
 */
export function linksAmong(
  nodes: DrawnNode[],
  drawn: DrawnEdge[],
  most: number,
): Record<"from" | "to" | "strength", number>[] {
  const indexes = new Map(nodes.map(({ id }, index) => [id, index]));
  const among = drawn.filter(({ transition: { from, to } }) => indexes.has(from) && indexes.has(to));
  const edges = mainEdges(among, most);
  const commonest = Math.max(1, ...edges.map(({ transition }) => transition.count));
  return edges.map(({ transition: { from, to, count }, isMain }) => ({
    from: indexes.get(from) as number,
    to: indexes.get(to) as number,
    strength: count / commonest + (isMain ? 1 : 0),
  }));
}
