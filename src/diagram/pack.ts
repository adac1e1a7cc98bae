// Where nearly any task can follow any other, layers spread a graph over several screens. This folds ELK's layers into
// one screen by simulated annealing (Davidson and Harel, 1996), keeping their order from top to bottom roughly.
import { type Random, randomStream } from "../engine/stats/random";
import { average, sum } from "../engine/stats/summary";
import {
  type Box,
  boundsOf,
  centreOf,
  grown,
  intersect,
  overlap,
  type Point,
  runsThrough,
  type Size,
} from "./geometry";

export type Packing = {
  /** `depth` runs from 0 at the start to 1 at the end. A node with `at` stays there. */
  nodes: (Size & { depth: number; at?: Point })[];
  /** By index into the nodes. The stronger an edge, the shorter and clearer it is kept. */
  edges: { from: number; to: number; strength: number }[];
  groups: number[][];
};

/** Room above and below a node for an arrow with its label, and the least that the tallest may have. */
const LEAD = { usual: 44, least: 26 };
const GAP = 36;
const ASPECT = 1.7;
const FILL = 0.66;
const MOVES_A_NODE = 900;
const MOST_MOVES = 60_000;
/** With more nodes, edges are only kept short: counting their crossings would take too long. */
const MOST_UNTANGLED = 100;

/** Each is what one fault costs, in pixels of an ordinary edge. */
const COST = { overlap: 3000, throughNode: 150, crossing: 45, tooShort: 120, offDepth: 0.5, intruder: 1500 };

function linksOf({ edges }: Packing) {
  const links = new Map<string, { from: number; to: number; weight: number }>();
  for (const { from, to, strength } of edges.filter((edge) => edge.from !== edge.to)) {
    const key = `${Math.min(from, to)} ${Math.max(from, to)}`;
    links.set(key, { from, to, weight: (links.get(key)?.weight ?? 0.3) + 1.5 * Math.sqrt(strength) });
  }
  return [...links.values()];
}

/** The top left corner of each node. The same packing always gives the same answer. */
export function pack(packing: Packing): Point[] {
  const { groups } = packing;
  // One shape for every node keeps the loops below fast.
  const nodes = packing.nodes.map(({ width, height, depth, at }) => ({ width, height, depth, at }));
  const random: Random = randomStream(1);
  const heights = nodes.map((node) => node.height);
  const row = Math.round(Math.max(average(heights) + LEAD.usual, Math.max(...heights) + LEAD.least));
  const area = (sum(nodes.map((node) => node.width + GAP)) * row) / FILL;
  const rows = Math.ceil(Math.sqrt(area / ASPECT) / row);
  const [width, height] = [area / (rows * row), (rows - 1) * row];
  const links = linksOf(packing);
  const isLarge = nodes.length > MOST_UNTANGLED;
  const linksAt = nodes.map((_, node) => links.filter(({ from, to }) => from === node || to === node));

  const centres: Point[] = [];
  const boxes: Box[] = [];
  function put(node: number, x: number, y: number): void {
    const size = nodes[node];
    centres[node] = { x, y };
    boxes[node] = {
      x: x - size.width / 2 - 6,
      y: y - size.height / 2 - 6,
      width: size.width + 12,
      height: size.height + 12,
    };
  }
  function putOnRow(node: number, x: number, y: number): void {
    const half = nodes[node].width / 2;
    const index = Math.max(0, Math.min(rows - 1, Math.round(y / row)));
    put(node, Math.round(Math.max(half, Math.min(width - half, x))), index * row);
  }
  nodes.forEach(({ at, depth, ...size }, node) => {
    if (at) put(node, centreOf({ ...at, ...size }).x, centreOf({ ...at, ...size }).y);
    else putOnRow(node, random() * width, depth * height);
  });

  // Early on, nodes may pass through each other, or the wide ones would stay wherever they began.
  let firmness = 1;

  /** All that depends on where one node is. It stops counting once past `limit`. */
  function costAt(node: number, limit = Number.POSITIVE_INFINITY): number {
    const { depth } = nodes[node];
    const [here, box] = [centres[node], boxes[node]];
    const isTerminal = depth === 0 || depth === 1;
    let cost = Math.abs(here.y - depth * height) * COST.offDepth * (isTerminal ? 40 : 1);
    if (isTerminal) cost += 2 * Math.abs(here.x - width / 2);
    for (let other = 0; other < nodes.length; other++) {
      if (other === node || 2 * Math.abs(centres[other].y - here.y) >= box.height + boxes[other].height)
        continue;
      const shortfall =
        (nodes[node].width + nodes[other].width) / 2 + GAP - Math.abs(centres[other].x - here.x);
      if (shortfall > 0) cost += firmness * COST.overlap * Math.min(1, 0.1 + shortfall / 60);
    }
    for (const { from, to, weight } of linksAt[node]) {
      const across = Math.abs(centres[from].x - centres[to].x);
      const down = centres[from].y - centres[to].y;
      cost += weight * Math.sqrt(across * across + down * down);
      // Side by side, two nodes need room between them for a label.
      if (down === 0 && across < (nodes[from].width + nodes[to].width) / 2 + 64)
        cost += COST.tooShort * weight;
    }
    if (cost > limit) return cost;
    for (const { from, to, weight } of isLarge ? [] : links) {
      if (from !== node && to !== node && runsThrough(centres[from], centres[to], here, box))
        cost += COST.throughNode * weight;
    }
    for (const { from, to, weight } of isLarge ? [] : linksAt[node]) {
      if (cost > limit) return cost;
      const a = centres[from];
      const b = centres[to];
      for (let other = 0; other < nodes.length; other++) {
        if (other !== from && other !== to && runsThrough(a, b, centres[other], boxes[other]))
          cost += COST.throughNode * weight;
      }
      for (const link of links)
        if (intersect(a, b, centres[link.from], centres[link.to]))
          cost += COST.crossing * weight * link.weight;
    }
    for (const members of groups) {
      const frame = grown(boundsOf(members.map((member) => boxes[member])), 12);
      const strangers = members.includes(node) ? nodes.keys() : [node];
      if (members.includes(node)) cost += 2 * (frame.width + frame.height);
      for (const other of strangers)
        if (overlap(frame, boxes[other]) && !members.includes(other)) cost += COST.intruder;
    }
    return cost;
  }

  const free = [...nodes.keys()].filter((node) => !nodes[node].at);
  const moves = Math.min(MOST_MOVES, MOVES_A_NODE * free.length);
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  for (let move = 0; move < moves; move++) {
    const heat = 150 * 0.01 ** (move / moves);
    firmness = free.length < nodes.length ? 4 : 0.02 * 200 ** (move / moves);
    const node = pick(free);
    const from = centres[node];
    const reach = random() < 0.3 ? 30 : 60 + random() * random() * width;
    const link = reach > 30 && random() < 0.4 ? pick(linksAt[node]) : undefined;
    const near = link ? centres[link.from === node ? link.to : link.from] : from;
    const to = { x: near.x + (random() - 0.5) * 2 * reach, y: near.y + (random() - 0.5) * 2 * reach };
    const spot = { x: to.x, y: to.y - 16, width: 1, height: 32 };
    const occupant = free.find((other) => other !== node && overlap(boxes[other], spot));
    const moved = occupant === undefined ? [node] : [node, occupant];
    const before = moved.map((each) => centres[each]);
    let allowance = sum(moved.map((each) => costAt(each))) - heat * Math.log(1 - random());
    // A node that lands on another changes places with it.
    putOnRow(node, (before[1] ?? to).x, (before[1] ?? to).y);
    if (moved.length > 1) putOnRow(moved[1], from.x, from.y);
    for (const each of moved) allowance -= costAt(each, allowance);
    if (allowance < 0) {
      for (const [index, each] of moved.entries()) put(each, before[index].x, before[index].y);
    }
  }
  return nodes.map((size, node) => ({
    x: centres[node].x - size.width / 2,
    y: centres[node].y - size.height / 2,
  }));
}
