// The picture of sections, and what opening one does to it.

import { type Box, boundsOf, boxAround, centreOf, type Size } from "../../../../diagram/geometry";
import { spaced } from "../../../../diagram/rows";
import { ask } from "../../../jobs/lanes";
import type { DrawnNode } from "../drawing/boxes";
import type { Drawing, DrawnEdge } from "../drawing/drawing";
import { frameOf, type Layout, SCREEN } from "../drawing/layout";
import { linksAmong } from "./links";

/** Room between boxes for arrows and their labels. */
const GAP = { width: 84, height: 54 };
const GAP_INSIDE = { width: 56, height: 42 };

const MOST_STRETCH = 1.35;

/** The places are chosen for the commonest arrows. The rest find their way round. */
const EDGES_A_NODE = 3;

/** The nodes are in the order of the flow. */
async function rowsOf(
  nodes: DrawnNode[],
  drawn: DrawnEdge[],
  shape: { rows: number; across: number; gap: Size },
): Promise<Map<string, Box>> {
  const figure = {
    ...shape,
    nodes: nodes.map(({ width, height }) => ({ width, height })),
    hasEnds: nodes[0].kind === "start",
    edges: linksAmong(nodes, drawn, EDGES_A_NODE * nodes.length),
  };
  const boxes = await ask("layout", (api) => api.inRows(figure));
  return new Map(nodes.map(({ id }, index) => [id, boxes[index]]));
}

/** Width that the screen has to spare goes between the boxes, where the arrows need it. */
function widened(boxes: Map<string, Box>): Map<string, Box> {
  const { width, height } = boundsOf([...boxes.values()]);
  const spare = (SCREEN.width * Math.max(1, height / SCREEN.height)) / width;
  const stretch = Math.max(1, Math.min(MOST_STRETCH, spare));
  return new Map(
    [...boxes].map(([id, box]) => [id, { ...box, x: Math.round(centreOf(box).x * stretch - box.width / 2) }]),
  );
}

/** A little wider than tall, like the screen, and with places to spare so that arrows can pass between the boxes. */
export async function asFigure({ nodes, edges }: Drawing, previous?: Layout): Promise<Layout> {
  // The same boxes keep their places, whatever has been renamed or moved between them.
  const kept = nodes.flatMap((node) => {
    const box = previous?.boxes.get(node.id);
    return box ? boxAround(centreOf(box), node) : [];
  });
  if (kept.length === nodes.length && kept.length === previous?.boxes.size)
    return {
      boxes: new Map(spaced(kept, GAP).map((box, index) => [nodes[index].id, box])),
      routes: new Map(),
    };
  const steps = nodes.length - 2;
  const rows = Math.min(steps, steps <= 8 ? 3 : Math.max(4, Math.round(Math.sqrt(steps))));
  const across = Math.max(4, Math.ceil((1.3 * steps) / rows));
  return { boxes: widened(await rowsOf(nodes, edges, { rows, across, gap: GAP })), routes: new Map() };
}

/** Each open section grows where it stands in `closed`, and the other boxes make way without changing places. */
export async function openedInPlace(drawing: Drawing, closed: Layout): Promise<Layout> {
  const insides = new Map<string, { boxes: Map<string, Box>; frame: Box }>();
  for (const group of drawing.groups) {
    const nodes = drawing.nodes.filter(({ id }) => group.nodes.includes(id));
    const rows = Math.ceil(Math.sqrt(nodes.length));
    const across = Math.ceil((1.1 * nodes.length) / rows);
    const boxes = await rowsOf(nodes, drawing.edges, { rows, across, gap: GAP_INSIDE });
    insides.set(group.id, { boxes, frame: frameOf(group, boxes) });
  }
  const outer = [...closed.boxes];
  const places = spaced(
    outer.map(([id, box]) => boxAround(centreOf(box), insides.get(id)?.frame ?? box)),
    GAP,
  );
  const boxes = outer.flatMap(([id], index): [string, Box][] => {
    const inside = insides.get(id);
    if (!inside) return [[id, places[index]]];
    const [across, down] = [places[index].x - inside.frame.x, places[index].y - inside.frame.y];
    return [...inside.boxes].map(([member, box]) => [member, { ...box, x: box.x + across, y: box.y + down }]);
  });
  return { boxes: new Map(boxes), routes: new Map() };
}
