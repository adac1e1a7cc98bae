// The shapes of rooms, and the spaces that lines close off.
import { memoised } from "../maps";
import { atan2 } from "../stats/math";
import { boxAround, distance, encloses, moved, onBox, type Point } from "./geometry";
import { nearby } from "./nearby";
import {
  alongOf,
  coincide,
  crossingOf,
  endsOf,
  lengthOf,
  midpointOf,
  normalOf,
  offsetOf,
  type Segment,
  shifted,
  TOUCHING,
  touches,
} from "./segments";

export function edgesOf(outline: readonly Point[]): Segment[] {
  return outline.map((from, index) => ({ from, to: outline[(index + 1) % outline.length] }));
}

/** Positive if the outline runs clockwise on the plan. */
export function signedAreaOf(outline: readonly Point[]): number {
  return edgesOf(outline).reduce((sum, { from, to }) => sum + from.x * to.y - to.x * from.y, 0) / 2;
}

export function areaOf(outline: readonly Point[]): number {
  return Math.abs(signedAreaOf(outline));
}

export function rectangle(a: Point, b: Point): Point[] {
  const [west, east] = [Math.min(a.x, b.x), Math.max(a.x, b.x)];
  const [north, south] = [Math.min(a.y, b.y), Math.max(a.y, b.y)];
  return [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];
}

export function isUprightRectangle(outline: readonly Point[]): boolean {
  const { width, depth } = boxAround(outline);
  return outline.length === 4 && width * depth - areaOf(outline) < 0.01;
}

/** Without repeated corners, or those at which it runs straight on or doubles back. */
export function simplified(outline: readonly Point[]): Point[] {
  const corners = outline.map((corner) => shifted(corner));
  for (let index = 0; index < corners.length && corners.length > 2; index++) {
    const [from, to] = [corners.at(index - 1) as Point, corners[(index + 1) % corners.length]];
    if (!coincide(from, to) && Math.abs(offsetOf({ from, to }, corners[index])) >= TOUCHING) continue;
    corners.splice(index, 1);
    index = -1;
  }
  return corners;
}

/** The middle of an outline or, where that lies outside it, the nearest point to that on a grid. */
export const middleOf = memoised((outline: readonly Point[]): Point => {
  const { centre } = boxAround(outline);
  const { x, y } =
    pointsIn(outline).sort((a, b) => distance(a, centre) - distance(b, centre))[0] ?? justInside(outline);
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
});

/** Those of a nine by nine grid over it that lie inside. */
export function pointsIn(outline: readonly Point[]): Point[] {
  const box = boxAround(outline);
  const steps = [0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3, -0.4, 0.4];
  return steps
    .flatMap((x) => steps.map((y) => onBox(box, x * box.width, y * box.depth)))
    .filter((point) => encloses(outline, point));
}

/** A point by its longest edge, which is its own even if another outline stands in the middle of it. */
export function justInside(outline: readonly Point[]): Point {
  const edge = edgesOf(outline).reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  return moved(midpointOf(edge), normalOf(edge), Math.sign(signedAreaOf(outline)) * 2 * TOUCHING);
}

type Junction = { at: Point; neighbours: Set<Junction> };

function junctionsOf(segments: readonly Segment[]): Junction[] {
  const segmentsNear = nearby([...segments.keys()], (index) => endsOf(segments[index]));
  const crossings = segments.flatMap((segment, index) =>
    segmentsNear(endsOf(segment), 2 * TOUCHING).flatMap(
      (other) => (other < index && crossingOf(segment, segments[other])) || [],
    ),
  );
  const points = [...segments.flatMap(endsOf), ...crossings].map(
    (at): Junction => ({ at, neighbours: new Set() }),
  );
  const pointsNear = nearby(points, ({ at }) => [at]);
  const junctions = new Set<Junction>();
  for (const point of points) {
    if (
      !pointsNear([point.at], TOUCHING).some((other) => junctions.has(other) && coincide(other.at, point.at))
    )
      junctions.add(point);
  }
  for (const segment of segments) {
    const stops = pointsNear(endsOf(segment), TOUCHING)
      .filter((point) => junctions.has(point) && touches(segment, point.at))
      .sort((a, b) => alongOf(segment, a.at) - alongOf(segment, b.at));
    for (let stop = 1; stop < stops.length; stop++) {
      stops[stop - 1].neighbours.add(stops[stop]);
      stops[stop].neighbours.add(stops[stop - 1]);
    }
  }
  return [...junctions];
}

/** The outline of each space that the segments close off, largest first: the faces of their planar graph. */
export function spacesWithin(segments: readonly Segment[]): Point[][] {
  const junctions = junctionsOf(segments);
  const fans = new Map(
    junctions.map((junction) => {
      const bearing = ({ at }: Junction) => atan2(at.y - junction.at.y, at.x - junction.at.x);
      return [junction, [...junction.neighbours].sort((a, b) => bearing(a) - bearing(b))];
    }),
  );
  const spaces: Point[][] = [];
  for (const [start, fan] of fans) {
    for (const first of fan) {
      // Keeping to the sharpest right turn goes clockwise round a space, and the other way round the outside.
      const walked: Point[] = [];
      for (let [from, to] = [start, first]; from.neighbours.delete(to); ) {
        walked.push(from.at);
        const ways = fans.get(to) as Junction[];
        [from, to] = [to, ways.at(ways.indexOf(from) - 1) as Junction];
      }
      const outline = simplified(walked);
      if (signedAreaOf(outline) > 0) spaces.push(outline);
    }
  }
  return spaces.sort((a, b) => areaOf(b) - areaOf(a));
}
