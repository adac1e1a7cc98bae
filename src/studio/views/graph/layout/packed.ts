import { type Box, centreOf, overlap, type Point } from "../../../../diagram/geometry";
import { ask } from "../../../jobs/lanes";
import type { Drawing } from "../drawing/drawing";
import type { Layout } from "../drawing/layout";
import { freeBox } from "../drawing/picture";
import { linksAmong } from "./links";

/** `depthOf` runs from 0 to 1 down the page, and nodes that are `kept` stay where they are. */
export async function packed(
  drawing: Drawing,
  depthOf: (id: string) => number,
  kept?: ReadonlyMap<string, Point>,
): Promise<Layout> {
  const { nodes, groups } = drawing;
  const indexOf = (id: string) => nodes.findIndex((node) => node.id === id);
  const packing = {
    nodes: nodes.map(({ id, kind, width, height }) => ({
      width,
      height,
      depth: kind === "start" ? 0 : kind === "end" ? 1 : 0.05 + 0.9 * depthOf(id),
      at: kept?.get(id),
    })),
    edges: linksAmong(nodes, drawing.edges, 2 * nodes.length),
    groups: groups.map((group) => group.nodes.map(indexOf)),
  };
  const corners = await ask("layout", (api) => api.pack(packing));
  const boxes = new Map<string, Box>();
  nodes.forEach(({ id, width, height }, index) => {
    const [box, taken] = [{ ...corners[index], width, height }, [...boxes.values()]];
    // Annealing makes an overlap unlikely, not impossible.
    const isClear = !taken.some((other) => overlap(box, other));
    boxes.set(id, isClear ? box : freeBox(centreOf(box), box, taken));
  });
  return { boxes, routes: new Map(), isPacked: true };
}
