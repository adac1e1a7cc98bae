// Straight lines on the plan: walls, and the edges of rooms.
import { direction, distance, moved, type Point } from "./geometry";

export type Segment = { from: Point; to: Point };

/** Metres from the start of a segment to both ends of a part of it. */
export type Stretch = [start: number, end: number];

/** Things closer than this, in metres, are joined. */
export const TOUCHING = 0.02;

/** To the millimetre, and never to a negative zero, which a saved file would not keep. */
export function toMillimetre(metres: number): number {
  return Math.round(metres * 1000) / 1000 + 0;
}

export function shifted({ x, y }: Point, by: Point = { x: 0, y: 0 }): Point {
  return { x: toMillimetre(x + by.x), y: toMillimetre(y + by.y) };
}

export function endsOf({ from, to }: Segment): Point[] {
  return [from, to];
}

export function coincide(a: Point, b: Point): boolean {
  return distance(a, b) < TOUCHING;
}

export function lengthOf({ from, to }: Segment): number {
  return distance(from, to);
}

/** The unit vector at right angles to it: to the right of someone who walks along it. */
export function normalOf({ from, to }: Segment): Point {
  const { x, y } = direction(from, to);
  return { x: -y, y: x };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function between(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function alongOf({ from, to }: Segment, point: Point): number {
  return dot(between(from, point), direction(from, to));
}

/** Metres from its line, positive on the side of its normal. */
export function offsetOf(segment: Segment, point: Point): number {
  return dot(between(segment.from, point), normalOf(segment));
}

export function pointOn({ from, to }: Segment, along: number): Point {
  return moved(from, direction(from, to), along);
}

export function midpointOf({ from, to }: Segment): Point {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

export function nearestOn(segment: Segment, point: Point): Point {
  return pointOn(segment, Math.max(0, Math.min(lengthOf(segment), alongOf(segment, point))));
}

export function distanceTo(segment: Segment, point: Point): number {
  return distance(point, nearestOn(segment, point));
}

export function touches(segment: Segment, point: Point): boolean {
  return distanceTo(segment, point) < TOUCHING;
}

export function inLine(segment: Segment, { from, to }: Segment): boolean {
  return Math.abs(offsetOf(segment, from)) < TOUCHING && Math.abs(offsetOf(segment, to)) < TOUCHING;
}

/** The part of `segment` that `other` runs along, if that is more than a point. */
export function overlapOf(segment: Segment, other: Segment): Stretch | undefined {
  if (!inLine(segment, other)) return undefined;
  const [a, b] = [alongOf(segment, other.from), alongOf(segment, other.to)];
  const span: Stretch = [Math.max(0, Math.min(a, b)), Math.min(lengthOf(segment), Math.max(a, b))];
  return span[1] - span[0] > TOUCHING ? span : undefined;
}

export function spansWithout(spans: readonly Stretch[], cuts: readonly Stretch[]): Stretch[] {
  return cuts.reduce(
    (left: Stretch[], [from, to]) =>
      left
        .flatMap(([start, end]): Stretch[] => [
          [start, Math.min(end, from)],
          [Math.max(start, to), end],
        ])
        .filter(([start, end]) => end - start > TOUCHING),
    [...spans],
  );
}

/** Where their lines meet, however far beyond their ends. Undefined if they are parallel. */
export function meetingOf(a: Segment, b: Segment): Point | undefined {
  const closing = dot(direction(a.from, a.to), normalOf(b));
  return Math.abs(closing) < 0.01 ? undefined : pointOn(a, -offsetOf(b, a.from) / closing);
}

export function crossingOf(a: Segment, b: Segment): Point | undefined {
  const point = meetingOf(a, b);
  return point && touches(a, point) && touches(b, point) ? point : undefined;
}
