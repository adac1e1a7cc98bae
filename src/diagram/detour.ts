// Routes for edges that the layout did not draw: those of nodes the user has placed, and rare ones shown for a moment.
import { type Box, between, centreOf, distance, grown, type Point, passage } from "./geometry";

const MOST_DETOURS = 5;
const MOST_LANES = 4;
const LANE = 9;

function cornersOf({ x, y, width, height }: Box): Point[] {
  return [x, x + width].flatMap((across) => [y, y + height].map((down) => ({ x: across, y: down })));
}

const lengthOf = (points: Point[]) => points.reduce((sum, p, i) => sum + distance(points[i - 1] ?? p, p), 0);

/** The bends that take a line round the first box in its way, by the shorter side, and so on round the next. */
function bendsBetween(
  a: Point,
  b: Point,
  obstacles: readonly Box[],
  detours: number,
  clearance: number,
): Point[] {
  let first: { box: Box; at: number } | undefined;
  for (const box of detours > 0 ? obstacles : []) {
    const at = passage(a, b, grown(box, 5))?.[0];
    if (at !== undefined && at > 0 && at < (first?.at ?? 1)) first = { box, at };
  }
  if (!first) return [];
  const { box } = first;
  const sideOf = (p: Point) => (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
  const corners = cornersOf(grown(box, clearance)).sort((p, q) => distance(a, p) - distance(a, q));
  const isClear = (way: Point[]) => way.every((p, i) => i === 0 || !passage(way[i - 1], p, grown(box, 5)));
  const [way] = [1, -1]
    .map((side) => corners.filter((corner) => sideOf(corner) * side > 0))
    .flatMap((side) => [...side.map((corner) => [corner]), side.slice(0, 2), side.slice(1), side])
    .map((bends) => [a, ...bends, b])
    .filter(isClear)
    .sort((p, q) => lengthOf(p) - lengthOf(q));
  if (!way) return [];
  const others = obstacles.filter((other) => other !== box);
  return way
    .slice(1)
    .flatMap((p, i) => [...bendsBetween(way[i], p, others, detours - 1, clearance), p])
    .slice(0, -1);
}

function leaving(box: Box, inside: Point, towards: Point): Point {
  return between(inside, towards, passage(inside, towards, box)?.[1] ?? 0);
}

/**
 * With `hasReturn` it keeps to one side, and leaves the other to the edge that comes back. It swings wider rather
 * than turn where another edge does, at one of the points `taken`.
 */
export function detour(
  from: Box,
  to: Box,
  boxes: readonly Box[],
  hasReturn: boolean,
  taken: readonly Point[] = [],
): Point[] {
  if (from === to) {
    const [right, middle] = [from.x + from.width, from.y + from.height / 2];
    return [0, 1, 1, 0].map((out, i) => ({ x: right + 24 * out, y: middle + (i < 2 ? -9 : 9) }));
  }
  const [start, end] = [centreOf(from), centreOf(to)];
  const aside = (hasReturn ? 11 : 0) / (distance(start, end) || 1);
  const shift = ({ x, y }: Point) => ({ x: x + (end.y - start.y) * aside, y: y - (end.x - start.x) * aside });
  const [a, b] = [shift(start), shift(end)];
  const obstacles = boxes.filter((box) => box !== from && box !== to);
  // Longer edges swing wider, so that those which pass the same node do not run together.
  const bendsIn = (lane: number) =>
    bendsBetween(a, b, obstacles, MOST_DETOURS, 9 + Math.min(14, distance(a, b) / 40) + LANE * lane);
  const isTaken = (bend: Point) => taken.some((other) => distance(bend, other) < LANE);
  let bends = bendsIn(0);
  for (let lane = 1; lane < MOST_LANES && bends.some(isTaken); lane++) bends = bendsIn(lane);
  return [leaving(from, a, bends[0] ?? b), ...bends, leaving(to, b, bends.at(-1) ?? a)];
}

/** The point that lies a share of the way along a route. */
export function along(points: Point[], share: number): Point {
  let left = lengthOf(points) * share;
  for (let i = 1; i < points.length; i++) {
    const length = distance(points[i - 1], points[i]);
    if (left <= length) return between(points[i - 1], points[i], left / (length || 1));
    left -= length;
  }
  return points[0];
}
