// A few boxes with arrows both ways between them, as a figure: a few to a row, with the flow running down the page.
// Layers would give each box a row to itself, since nearly every one leads to every later one.
import { type Box, boundsOf, centreOf, type Size } from "../../../../diagram/geometry";
import { groupBy } from "../../../../engine/maps";
import { END, START } from "../../../../engine/model/procedure";
import { average } from "../../../../engine/stats/summary";
import type { Drawing } from "../drawing/drawing";
import { frameOf, type Layout } from "../drawing/layout";
import { packed } from "./packed";

/** Room between boxes for arrows and their labels. */
const ROOM = { across: 90, down: 58 };
const ROOM_INSIDE = { across: 60, down: 44 };

const isTerminal = ({ id }: { id: string }) => id === START || id === END;

/** Sets rows of boxes, of any heights, evenly apart, and pushes apart those that are too close within a row. */
function spread(boxes: Map<string, Box>, sizeOf: (id: string) => Size, room: typeof ROOM): Map<string, Box> {
  const centres = [...boxes].map(([id, box]) => ({ id, ...centreOf(box), ...sizeOf(id) }));
  const rows = groupBy(
    centres.sort((a, b) => a.y - b.y || a.x - b.x),
    ({ y }) => Math.round(y),
  );
  const spaced = new Map<string, Box>();
  let top = 0;
  for (const row of rows.values()) {
    const height = Math.max(...row.map((each) => each.height));
    let free = Number.NEGATIVE_INFINITY;
    const lefts = row.map(({ x, width }) => {
      const left = Math.max(free, x - width / 2);
      free = left + width + 0.6 * room.across;
      return left;
    });
    const pushed = average(row.map(({ x, width }, at) => lefts[at] - (x - width / 2)));
    for (const [at, { id, ...size }] of row.entries())
      spaced.set(id, {
        ...size,
        x: Math.round(lefts[at] - pushed),
        y: Math.round(top + (height - size.height) / 2),
      });
    top += height + room.down;
  }
  return spaced;
}

/** The nodes are in the order of the flow. */
async function inRows(drawing: Drawing, room: typeof ROOM, across: number): Promise<Map<string, Box>> {
  const { nodes } = drawing;
  const steps = nodes.filter((node) => !isTerminal(node));
  const { boxes } = await packed(
    drawing,
    (id) => (steps.findIndex((node) => node.id === id) + 0.5) / steps.length,
    {
      grid: {
        rows: Math.ceil(steps.length / across) + nodes.length - steps.length,
        row: average(steps.map(({ height }) => height)) + room.down + 10,
        width: (across + 0.4) * (average(steps.map(({ width }) => width)) + room.across),
      },
    },
  );
  return spread(boxes, (id) => boxes.get(id) as Box, room);
}

export async function asFigure(drawing: Drawing): Promise<Layout> {
  const across = drawing.nodes.length - 2 > 9 ? Math.ceil(Math.sqrt(drawing.nodes.length - 2)) : 3;
  return { boxes: await inRows(drawing, ROOM, across), routes: new Map(), isPacked: true };
}

/** Each open section grows where it stands in `closed`, and the other boxes make way without changing places. */
export async function openedInPlace(drawing: Drawing, closed: Layout): Promise<Layout> {
  const insides = new Map<string, { boxes: Map<string, Box>; frame: Box }>();
  for (const group of drawing.groups) {
    const has = (id: string) => group.nodes.some((member) => member === id);
    const nodes = drawing.nodes.filter(({ id }) => has(id));
    const edges = drawing.edges.filter(({ transition }) => has(transition.from) && has(transition.to));
    const across = Math.ceil(Math.sqrt(nodes.length));
    const boxes = await inRows({ ...drawing, nodes, edges, groups: [] }, ROOM_INSIDE, across);
    insides.set(group.id, { boxes, frame: frameOf(group, [boundsOf([...boxes.values()])]) });
  }
  const sizes = new Map<string, Size>([
    ...drawing.nodes.map((node) => [node.id, node] as const),
    ...[...insides].map(([id, { frame }]) => [id, frame] as const),
  ]);
  const framed = new Set<string>(drawing.groups.flatMap(({ nodes }) => nodes));
  const outer = spread(
    new Map([...closed.boxes].filter(([id]) => sizes.has(id) && !framed.has(id))),
    (id) => {
      const { width, height } = sizes.get(id) as Size;
      return { width, height };
    },
    ROOM,
  );
  const boxes = [...outer].flatMap(([id, place]): [string, Box][] => {
    const inside = insides.get(id);
    if (!inside) return [[id, place]];
    const [across, down] = [place.x - inside.frame.x, place.y - inside.frame.y];
    return [...inside.boxes].map(([member, box]) => [member, { ...box, x: box.x + across, y: box.y + down }]);
  });
  return { boxes: new Map(boxes), routes: new Map(), isPacked: true };
}
