// A drawing with everything in its place: what the canvas shows, and what is exported.
import { dequal } from "dequal";
import { along, detour } from "../../../../diagram/detour";
import {
  type Box,
  boundsOf,
  boxAround,
  centreOf,
  crosses,
  grown,
  overlap,
  type Point,
  type Size,
} from "../../../../diagram/geometry";
import type { Procedure } from "../../../../engine/model/procedure";
import { type DrawnNode, pointsOn } from "./boxes";
import type { Drawing, DrawnEdge, DrawnGroup } from "./drawing";
import { frameOf, type Layout, labelSize, type Route } from "./layout";
import { edgeIdOf } from "./pooling";

export type PlacedNode = DrawnNode & Box;

export type PlacedEdge = DrawnEdge & { route: Route };

/** The nodes include the headings of open sections, and the decision points on closed ones. */
export type Picture = Pick<Drawing, "boxOf" | "open" | "caption"> & {
  nodes: PlacedNode[];
  groups: (DrawnGroup & Box)[];
  edges: PlacedEdge[];
};

export type Positions = ReadonlyMap<string, Point>;

const GAP = 26;
const LABEL_PLACES = [
  0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.45, 0.55, 0.35, 0.65, 0.25, 0.75, 0.15, 0.85, 0.9, 0.1,
];
const LOOP_LABEL_PLACES = [
  [18, 9],
  [-6, -10],
  [-6, 33],
];
const ARROWHEAD = { width: 14, height: 14 };
const MOST_LABELLED = 200;
/** A picture with more edges has no room to keep them apart. */
const MOST_IN_LANES = 70;

/** Where the user has put the boxes of this view, if anywhere. */
export function arrangementOf(
  { positions, arrangements }: Procedure,
  { open }: Pick<Drawing, "open">,
): Procedure["positions"] {
  return open ? arrangements?.find((each) => dequal(each.open, open))?.positions : positions;
}

export function positionsOf(arrangement: Procedure["positions"] = []): Map<string, Point> {
  return new Map(arrangement.map(({ node, x, y }) => [node, { x, y }]));
}

/** The free place nearest to `wanted`, which is a centre. */
export function freeBox(wanted: Point, size: Size, taken: readonly Box[]): Box {
  for (let ring = 0; ; ring++) {
    for (let turn = 0; turn < Math.max(1, ring * 6); turn++) {
      const angle = (turn / (ring * 6 || 1)) * 2 * Math.PI;
      const centre = {
        x: wanted.x + ring * GAP * Math.cos(angle),
        y: wanted.y + ring * GAP * Math.sin(angle),
      };
      const box = boxAround(centre, size);
      const room = grown(box, GAP);
      if (!taken.some((other) => overlap(room, other))) return box;
    }
  }
}

/** Once the user has arranged the graph, a node that is new to it goes between the nodes it is joined to. */
function place(drawing: Drawing, layout: Layout, positions: Positions): PlacedNode[] {
  const isArranged = drawing.nodes.some(({ id }) => positions.has(id));
  const boxes = new Map<string, Box>();
  for (const { id, width, height } of drawing.nodes) {
    const at = isArranged ? positions.get(id) : layout.boxes.get(id);
    if (at) boxes.set(id, { x: at.x, y: at.y, width, height });
  }
  const heaviest = drawing.edges.toSorted((a, b) => b.strength - a.strength).map((edge) => edge.transition);
  return drawing.nodes.map((node) => {
    const neighbour = (near: "from" | "to", far: "from" | "to") => {
      const box = boxes.get(
        heaviest.find((each) => each[near] === node.id && boxes.has(each[far]))?.[far] ?? "",
      );
      return box && centreOf(box);
    };
    if (!boxes.has(node.id)) {
      const [before, after] = [neighbour("to", "from"), neighbour("from", "to")];
      const above = before ?? (after ? { x: after.x, y: after.y - 160 } : { x: 0, y: 0 });
      const below = after ?? { x: above.x, y: above.y + 160 };
      const middle = { x: (above.x + below.x) / 2, y: (above.y + below.y) / 2 };
      boxes.set(node.id, freeBox(middle, node, [...boxes.values()]));
    }
    return { ...node, ...(boxes.get(node.id) as Box) };
  });
}

/** For a label that has no room on its own line, as between two boxes with an arrow each way. */
function besideMiddle(points: Point[], { width, height }: Size): Point[] {
  const [{ x, y }, ahead] = [along(points, 0.5), along(points, 0.55)];
  const isUpright = Math.abs(ahead.y - y) > Math.abs(ahead.x - x);
  return [-1, 1].map((side) =>
    isUpright ? { x: x + side * (width / 2 + 2), y } : { x, y: y + side * (height / 2 + 4) },
  );
}

/** `revealed` edges are drawn although the layout left them out. */
export function pictureOf(
  drawing: Drawing,
  layout: Layout,
  positions: Positions,
  revealed: DrawnEdge[] = [],
): Picture {
  const steps = place(drawing, layout, positions);
  const byId = new Map<string, PlacedNode>(steps.map((node) => [node.id, node]));
  const groups = drawing.groups.map((group) => ({
    ...group,
    ...frameOf(group, byId),
  }));
  const nodes = [...steps, ...groups.flatMap(({ heading, x, y }) => (heading ? { ...heading, x, y } : []))];
  const moved = steps.filter(({ id, x, y }) => {
    const laid = layout.boxes.get(id);
    return !laid || Math.abs(laid.x - x) > 1 || Math.abs(laid.y - y) > 1;
  });
  const edges = [...drawing.edges, ...revealed].filter(
    ({ transition: { from, to } }) => byId.has(from) && byId.has(to),
  );
  const ids = new Set(edges.map(({ id }) => id));

  const routes = new Map<string, Route>();
  for (const { id, transition } of edges) {
    const route = layout.routes.get(id);
    const isSpoilt = (node: PlacedNode) =>
      node.id === transition.from || node.id === transition.to || crosses(route?.points ?? [], node);
    if (route && !moved.some(isSpoilt)) routes.set(id, route);
  }
  const taken: Box[] = [
    ...nodes,
    ...[...routes.values()].flatMap(({ label }) => (label ? boxAround(label, labelSize()) : [])),
  ];
  // Changed edges and then the commonest have first choice of room for a label, and are drawn over the others.
  const claimOf = ({ isChanged, isMain }: DrawnEdge) => (isChanged ? 2 : isMain ? 1 : 0);
  const ranked = edges.toSorted((a, b) => claimOf(b) - claimOf(a) || b.strength - a.strength);
  const unrouted = ranked.filter(({ id }) => !routes.has(id));
  const bends: Point[] = [];
  const lines = unrouted.map(({ transition: { from, to } }) => {
    const hasReturn = ids.has(edgeIdOf({ from: to, to: from }));
    // An edge that has no business in an open section goes round all of it.
    const shunned = groups.filter(
      (group) => group.heading && !group.nodes.includes(from) && !group.nodes.includes(to),
    );
    const obstacles = [...shunned, ...nodes.filter((node) => !shunned.some((frame) => overlap(frame, node)))];
    const points = detour(byId.get(from) as Box, byId.get(to) as Box, obstacles, hasReturn, bends);
    if (unrouted.length <= MOST_IN_LANES) bends.push(...points.slice(1, -1));
    return points;
  });
  for (const [rank, { id, transition, label, isChanged }] of unrouted.entries()) {
    const { from, to } = transition;
    const points = lines[rank];
    const spots =
      from === to
        ? LOOP_LABEL_PLACES.map(([x, y]) => ({ x: points[1].x + x, y: points[1].y + y }))
        : LABEL_PLACES.map((share) => along(points, share));
    // In a saved picture, "87% → 95%" takes two lines.
    const size = { ...labelSize(label), ...(isChanged && { height: 2 * labelSize().height }) };
    const boxAt = (spot: Point) => boxAround(spot, size);
    const isFree = (spot: Point) =>
      ![boxAround(points[points.length - 1], ARROWHEAD), ...taken].some((other) =>
        overlap(other, boxAt(spot)),
      );
    const crossings = (spot: Point, others = lines.slice(0, MOST_LABELLED)) =>
      others.filter((line) => line !== points && crosses(line, grown(boxAt(spot), -2))).length;
    // A label on a crossing could belong to either edge, so it lies over as few as it can, and only over rarer ones.
    const bestOf = (free: Point[]) =>
      free.find((spot) => crossings(spot) === 0) ??
      free
        .filter((spot) => isChanged || crossings(spot, lines.slice(0, rank)) === 0)
        .map((spot) => ({ spot, count: crossings(spot) }))
        .sort((a, b) => a.count - b.count)
        .at(0)?.spot;
    const at =
      label && rank < MOST_LABELLED
        ? (bestOf(spots.filter(isFree)) ??
          bestOf(besideMiddle(points, size).filter(isFree)) ??
          (isChanged ? spots[0] : undefined))
        : undefined;
    if (at) taken.push(boxAt(at));
    routes.set(id, { points, label: at });
  }

  const { boxOf, open, caption } = drawing;
  // Closed sections stay in their rows through edits that change their order, and the dashes go by what is seen.
  const leadsBack = ({ transition: { from, to }, isBack }: DrawnEdge) => {
    const [source, target] = [byId.get(from), byId.get(to)] as Box[];
    if (open?.length !== 0) return isBack;
    return target.y + target.height < source.y || (isBack && target.y < source.y + source.height);
  };
  return {
    ...{ nodes: [...nodes, ...steps.flatMap(pointsOn)], groups, boxOf, open, caption },
    edges: ranked
      .toReversed()
      .map((edge) => ({ ...edge, isBack: leadsBack(edge), route: routes.get(edge.id) as Route })),
  };
}

export function pictureBounds({ nodes, groups, edges }: Picture): Box {
  const points = edges.flatMap(({ route }) => (route.label ? [...route.points, route.label] : route.points));
  return boundsOf([
    ...nodes,
    ...groups,
    boundsOf([nodes[0], ...points.map((point) => boxAround(point, labelSize()))]),
  ]);
}
