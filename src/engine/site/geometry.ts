import cosd from "@stdlib/math-base-special-cosd";
import sind from "@stdlib/math-base-special-sind";
import { z } from "zod";

/** A thousand kilometres either way: no building is that large, and lengths beyond it may overflow. */
const coordinate = z.number().min(-1e6).max(1e6);

/** Metres on the plan: x runs east and y south. */
export const pointSchema = z.object({ x: coordinate, y: coordinate });

export type Point = z.infer<typeof pointSchema>;

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The unit vector from `a` to `b`; south if they coincide. */
export function direction(a: Point, b: Point): Point {
  const length = distance(a, b);
  return length === 0 ? { x: 0, y: 1 } : { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
}

/** 0 is south, 90 east, 180 north and 270 west. */
export function heading(degrees: number): Point {
  return { x: sind(degrees), y: cosd(degrees) };
}

export function moved(from: Point, along: Point, metres: number): Point {
  return { x: from.x + along.x * metres, y: from.y + along.y * metres };
}

/** A rectangle whose depth lies along the unit vector `front`. */
export type Box = { centre: Point; front: Point; width: number; depth: number };

/** The point `across` the box and `ahead` of its centre. */
export function onBox({ centre, front }: Box, across: number, ahead: number): Point {
  return {
    x: centre.x + across * front.y + ahead * front.x,
    y: centre.y - across * front.x + ahead * front.y,
  };
}

export function grown(box: Box, margin: number): Box {
  return { ...box, width: box.width + 2 * margin, depth: box.depth + 2 * margin };
}

export function cornersOf(box: Box): Point[] {
  const [x, y] = [box.width / 2, box.depth / 2];
  return [onBox(box, -x, -y), onBox(box, x, -y), onBox(box, x, y), onBox(box, -x, y)];
}

/** Whether any of the line from `a` to `b` is inside the box. They may be the same point. */
export function crosses({ centre, front, width, depth }: Box, a: Point, b: Point): boolean {
  // Separating axes: the box's two, then the line's normal.
  const midX = (a.x + b.x) / 2 - centre.x;
  const midY = (a.y + b.y) / 2 - centre.y;
  const halfX = (b.x - a.x) / 2;
  const halfY = (b.y - a.y) / 2;
  const across = midX * front.y - midY * front.x;
  const halfAcross = halfX * front.y - halfY * front.x;
  if (Math.abs(across) >= width / 2 + Math.abs(halfAcross)) return false;
  const ahead = midX * front.x + midY * front.y;
  const halfAhead = halfX * front.x + halfY * front.y;
  if (Math.abs(ahead) >= depth / 2 + Math.abs(halfAhead)) return false;
  const reach = (width * Math.abs(halfAhead) + depth * Math.abs(halfAcross)) / 2;
  return Math.abs(across * halfAhead - ahead * halfAcross) <= reach;
}

/** How far it reaches from its centre along a unit vector. */
export function reachOf({ front, width, depth }: Box, { x, y }: Point): number {
  return (width * Math.abs(x * front.y - y * front.x) + depth * Math.abs(x * front.x + y * front.y)) / 2;
}

/** The unit vectors across it and along it. */
export function axesOf({ front }: Box): Point[] {
  return [{ x: front.y, y: -front.x }, front];
}

/** The shortest move that would part two boxes, by separating axes. It is 0 or less if they are apart. */
export function depthOfOverlap(a: Box, b: Box): number {
  const [dx, dy] = [b.centre.x - a.centre.x, b.centre.y - a.centre.y];
  const along = (axis: Point) => reachOf(a, axis) + reachOf(b, axis) - Math.abs(dx * axis.x + dy * axis.y);
  return Math.min(...axesOf(a).map(along), ...axesOf(b).map(along));
}

export function encloses(outline: readonly Point[], point: Point): boolean {
  let inside = false;
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const [a, b] = [outline[i], outline[j]];
    if (a.y > point.y === b.y > point.y) continue;
    if (point.x < a.x + ((b.x - a.x) * (point.y - a.y)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

/** The smallest upright box around the points. */
export function boxAround(points: readonly Point[]): Box {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const centre = { x: (west + east) / 2, y: (north + south) / 2 };
  return { centre, front: { x: 0, y: 1 }, width: east - west, depth: south - north };
}
