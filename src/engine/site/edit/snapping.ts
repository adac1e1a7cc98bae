// Where a dragged point or piece of furniture comes to rest. `reach` is how far it may be pulled, in metres.
import { atan2 } from "../../stats/math";
import { FURNITURE, footprintOf } from "../furniture";
import { cornersOf, distance, moved, type Point } from "../geometry";
import { WALL_THICKNESS } from "../obstacles";
import {
  alongOf,
  distanceTo,
  dot,
  lengthOf,
  nearestOn,
  normalOf,
  offsetOf,
  type Segment,
  shifted,
} from "../segments";
import type { Piece, Site, Wall } from "../site";

/** `guides` run from what the point was lined up with. */
export type Snapped = { at: Point; guides: Segment[] };

const GRID = 0.1;

/** How near to a wall furniture must come to be drawn against it. */
const PULL = 0.15;

export function onGrid({ x, y }: Point, grid = GRID): Point {
  return shifted({ x: Math.round(x / grid) * grid, y: Math.round(y / grid) * grid });
}

export function cornersOn(site: Site): Point[] {
  return [...site.rooms.flatMap((room) => room.outline), ...site.walls.flatMap(({ from, to }) => [from, to])];
}

function least<Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
  most: number,
): Item | undefined {
  return items.filter((item) => measure(item) <= most).sort((a, b) => measure(a) - measure(b))[0];
}

/** To a corner; or else in line with corners, on to a slanting wall, or to the grid. */
export function snapPoint(
  point: Point,
  corners: readonly Point[],
  walls: readonly Segment[],
  reach: number,
): Snapped {
  const corner = least(corners, (each) => distance(each, point), reach);
  if (corner) return { at: corner, guides: [] };
  const slanting = walls.filter(({ from, to }) => from.x !== to.x && from.y !== to.y);
  const wall = least(slanting, (each) => distanceTo(each, point), reach);
  if (wall) return { at: shifted(nearestOn(wall, point)), guides: [] };
  const nearestFirst = corners.toSorted((a, b) => distance(a, point) - distance(b, point));
  const column = least(nearestFirst, ({ x }) => Math.abs(x - point.x), reach);
  const row = least(nearestFirst, ({ y }) => Math.abs(y - point.y), reach);
  const at = { x: column?.x ?? onGrid(point).x, y: row?.y ?? onGrid(point).y };
  return { at, guides: [column, row].flatMap((from) => (from ? { from, to: at } : [])) };
}

/** The move nearest to `by` that lines one of the `moving` corners up with one that is `still`, or else a whole step of the grid. */
export function snapMove(by: Point, moving: readonly Point[], still: readonly Point[], reach: number): Point {
  const along = (axis: "x" | "y") => {
    const moves = moving.flatMap((from) => still.map((to) => to[axis] - from[axis]));
    return least(moves, (move) => Math.abs(move - by[axis]), reach) ?? onGrid(by)[axis];
  };
  return shifted({ x: along("x"), y: along("y") });
}

/** The `facing` of something whose front looks this way, to a tenth of a degree. */
export function facingOf({ x, y }: Point): number {
  return (Math.round((atan2(x, y) * 1800) / Math.PI + 3600) % 3600) / 10;
}

/** Flush with the walls that it is in or near. One that belongs against a wall turns its back to it. */
export function snapPiece(site: Site, piece: Piece): Piece {
  const sideOf = (wall: Wall) => moved({ x: 0, y: 0 }, normalOf(wall), offsetOf(wall, piece.at) < 0 ? -1 : 1);
  const beside = site.walls.filter(
    (wall) => alongOf(wall, piece.at) > 0 && alongOf(wall, piece.at) < lengthOf(wall),
  );
  const { depth, front } = footprintOf(piece);
  const within = beside.filter((wall) => distanceTo(wall, piece.at) < depth / 2 + WALL_THICKNESS / 2 + PULL);
  const backing =
    within.find((wall) => dot(sideOf(wall), front) > 0.99) ??
    least(within, (wall) => distanceTo(wall, piece.at), Infinity);
  const facing = backing && !FURNITURE[piece.kind].freestanding ? facingOf(sideOf(backing)) : piece.facing;
  let at = onGrid(piece.at, GRID / 2);
  for (const wall of beside.toSorted((a, b) => distanceTo(b, piece.at) - distanceTo(a, piece.at))) {
    const side = Math.sign(dot(sideOf(wall), normalOf(wall)));
    const corners = cornersOf(footprintOf({ ...piece, at, facing }));
    const gap =
      Math.min(...corners.map((corner) => side * offsetOf(wall, corner))) - WALL_THICKNESS / 2 - 0.01;
    if (gap < PULL) at = shifted(moved(at, sideOf(wall), -gap));
  }
  return { ...piece, at, facing };
}
