// A few boxes with arrows both ways between them, set out as a figure: in rows, with the flow running down the page.
// Layers would give each box a row to itself, since nearly every one leads to every later one. The places are found by
// simulated annealing, and so few boxes can afford to have the whole figure judged at every move.
import { groupBy } from "../engine/maps";
import { randomStream } from "../engine/stats/random";
import { average } from "../engine/stats/summary";
import { type Box, centreOf, intersect, type Point, runsThrough, type Size } from "./geometry";

export type Figure = {
  /** In the order of the flow. With `hasEnds`, the first and the last each have a row to themselves. */
  nodes: Size[];
  hasEnds: boolean;
  /** By index into the nodes, with a strength of about 0 to 2. One to a later node never runs upward. */
  edges: { from: number; to: number; strength: number }[];
  rows: number;
  /** How many boxes fit side by side. They may also stand half a place over. */
  across: number;
  gap: Size;
};

/** Each is what one fault costs, in pixels of an edge of weight one. */
const COST = {
  overlap: 6000,
  upward: 4000,
  throughNode: 1500,
  crossing: 130,
  narrow: 500,
  leftward: 130,
  slant: 35,
  sprawl: 1.2,
  outOfOrder: 25,
};
/** Two edges from one box whose directions have a larger cosine than this run together. */
const NARROW = 0.96;
const CLEARANCE = 18;
const TRIES = 8;
/** The work that all tries may take, in pairs of things compared. */
const EFFORT = 3e7;
const MOST_MOVES = 9000;

type Link = { a: number; b: number; weight: number; isForward: boolean };

/** One link for the edges each way between two nodes, from the earlier node to the later. */
function linksOf({ edges }: Figure): Link[] {
  const pairs = groupBy(
    edges.filter(({ from, to }) => from !== to),
    ({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`,
  );
  return [...pairs.values()].map((pair) => ({
    a: Math.min(pair[0].from, pair[0].to),
    b: Math.max(pair[0].from, pair[0].to),
    weight: pair.reduce((weight, { strength }) => weight + 0.6 * Math.sqrt(strength), 0.3),
    isForward: pair.some(({ from, to }) => from < to),
  }));
}

function runTogether(hub: Point, p: Point, q: Point): boolean {
  const [px, py, qx, qy] = [p.x - hub.x, p.y - hub.y, q.x - hub.x, q.y - hub.y];
  const dot = px * qx + py * qy;
  return dot > 0 && dot * dot > NARROW * NARROW * (px * px + py * py) * (qx * qx + qy * qy);
}

function costOf(centres: Point[], rooms: Size[], links: Link[], place: number, limit: number): number {
  let cost = 0;
  let [wide, tall] = [0, 0];
  for (let a = 0; a < centres.length; a++) {
    for (let b = 0; b < a; b++) {
      const across = Math.abs(centres[a].x - centres[b].x);
      const down = centres[a].y - centres[b].y;
      if (down < 0) cost += COST.outOfOrder;
      else if (down === 0 && across < place) cost += COST.overlap;
      wide = Math.max(wide, across);
      tall = Math.max(tall, Math.abs(down));
    }
  }
  cost += COST.sprawl * (wide + tall);
  for (const { a, b, weight, isForward } of links) {
    const across = centres[b].x - centres[a].x;
    const down = centres[b].y - centres[a].y;
    cost +=
      weight * (Math.sqrt(across * across + down * down) + (across !== 0 && down !== 0 ? COST.slant : 0));
    if (down < 0) cost += isForward ? COST.upward : COST.throughNode;
    else if (down === 0 && across < 0) cost += weight * COST.leftward;
  }
  for (let index = 0; index < links.length && cost < limit; index++) {
    const { a, b, weight } = links[index];
    for (let node = 0; node < centres.length; node++)
      if (node !== a && node !== b && runsThrough(centres[a], centres[b], centres[node], rooms[node]))
        cost += weight * COST.throughNode;
    for (let other = 0; other < index; other++) {
      const link = links[other];
      const hub = link.a === a || link.b === a ? a : link.a === b || link.b === b ? b : -1;
      if (hub < 0) {
        if (intersect(centres[a], centres[b], centres[link.a], centres[link.b]))
          cost += COST.crossing * (weight + link.weight);
      } else if (runTogether(centres[hub], centres[a + b - hub], centres[link.a + link.b - hub]))
        cost += COST.narrow;
    }
  }
  return cost;
}

/** Sets rows of boxes, of any heights, `gap` apart, and pushes apart those that are too close within a row. */
export function spaced(boxes: readonly Box[], gap: Size): Box[] {
  const centres = boxes.map((box, index) => ({ index, ...box, ...centreOf(box) }));
  const result = [...boxes];
  let top = 0;
  for (const row of groupBy(
    centres.toSorted((a, b) => a.y - b.y),
    ({ y }) => y,
  ).values()) {
    row.sort((a, b) => a.x - b.x);
    const tallest = Math.max(...row.map(({ height }) => height));
    let free = Number.NEGATIVE_INFINITY;
    const lefts = row.map(({ x, width }) => {
      const left = Math.max(free, x - width / 2);
      free = left + width + gap.width;
      return left;
    });
    const pushed = average(row.map(({ x, width }, at) => lefts[at] - (x - width / 2)));
    for (const [at, { index, width, height }] of row.entries())
      result[index] = { x: Math.round(lefts[at] - pushed), y: top + (tallest - height) / 2, width, height };
    top += tallest + gap.height;
  }
  return result;
}

/** A box for each node. The same figure always gives the same answer. */
export function inRows(figure: Figure): Box[] {
  const { nodes, hasEnds, rows, across, gap } = figure;
  const links = linksOf(figure);
  const steps = hasEnds ? nodes.slice(1, -1) : nodes;
  const place = 2 * Math.round((average(steps.map(({ width }) => width)) + gap.width + 10) / 2);
  const tall = average(steps.map(({ height }) => height));
  const pitch = Math.round(tall + gap.height);
  const endPitch = Math.round(tall / 2 + gap.height + 10);
  const rooms = nodes.map(({ width, height }) => ({
    width: width + 2 * CLEARANCE,
    height: height + 2 * CLEARANCE,
  }));
  const random = randomStream(1);
  const below = (count: number) => Math.floor(random() * count);
  const isEnd = (node: number) => hasEnds && (node === 0 || node === nodes.length - 1);
  const spot = (node: number, half: number, row: number): Point => ({
    x: (half * place) / 2,
    y: !isEnd(node) ? row * pitch : node === 0 ? -endPitch : (rows - 1) * pitch + endPitch,
  });

  const moves = Math.min(MOST_MOVES, EFFORT / TRIES / (1 + links.length * (nodes.length + links.length / 2)));
  const perRow = Math.ceil(steps.length / rows);
  let best = { centres: [] as Point[], cost: Number.POSITIVE_INFINITY };
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const centres = nodes.map((_, node) => {
      const step = Math.max(0, node - Number(hasEnds));
      return spot(node, 2 * (step % perRow), Math.floor(step / perRow));
    });
    let cost = costOf(centres, rooms, links, place, Number.POSITIVE_INFINITY);
    for (let move = 0; move <= moves; move++) {
      if (cost < best.cost) best = { centres: [...centres], cost };
      const node = below(nodes.length);
      const [from, to] = [centres[node], spot(node, below(2 * across - 1), below(rows))];
      // A node that lands on another changes places with it.
      const occupant = centres.findIndex(
        ({ x, y }, other) => other !== node && y === to.y && Math.abs(x - to.x) < place,
      );
      const theirs = centres[occupant];
      centres[node] = to;
      if (occupant >= 0) centres[occupant] = from;
      const limit = cost - 900 * 0.02 ** (move / moves) * Math.log(1 - random());
      const next = costOf(centres, rooms, links, place, limit);
      if (next < limit) cost = next;
      else {
        centres[node] = from;
        if (occupant >= 0) centres[occupant] = theirs;
      }
    }
  }
  return spaced(
    nodes.map(({ width, height }, node) => ({
      x: best.centres[node].x - width / 2,
      y: best.centres[node].y - height / 2,
      width,
      height,
    })),
    gap,
  );
}
