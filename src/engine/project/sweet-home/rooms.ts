// Room outlines that run down the middle of their walls, as ours do.

import { appendTo } from "../../maps";
import { boxAround, direction, distance, encloses, moved, type Point } from "../../site/geometry";
import { nearby } from "../../site/nearby";
import { areaOf, edgesOf, middleOf, rectangle, simplified, spacesWithin } from "../../site/outlines";
import { distanceTo, endsOf, meetingOf, nearestOn, type Segment, touches } from "../../site/segments";
import type { DrawnRoom, DrawnWall } from "./read";

const SMALLEST_ROOM = 1;

/** A wall that stops this far short of another is taken to leave a doorway. */
export const DOORWAY = { least: 0.6, most: 1.6 };

/** A corner drawn on the face of a wall moves to its middle line, and one in the angle of two to where those meet. */
function onWalls(corner: Point, walls: readonly DrawnWall[]): Point {
  const [wall, ...others] = walls.filter((each) => distanceTo(each, corner) <= each.thickness * 0.71 + 0.03);
  if (!wall) return corner;
  const meetings = others.flatMap((other) => meetingOf(wall, other) ?? []);
  return meetings.find((point) => distance(point, corner) < 0.5) ?? nearestOn(wall, corner);
}

/** Smallest first, each with the room that it was `drawn` as. One with no floor that lies over another is only there for its ceiling. */
export function drawnRooms(
  rooms: readonly DrawnRoom[],
  walls: readonly DrawnWall[],
): { drawn: DrawnRoom; outline: Point[] }[] {
  const wallsNear = nearby(walls, endsOf);
  const reach = Math.max(0, ...walls.map(({ thickness }) => thickness)) + 0.03;
  const fitted = rooms
    .map((drawn) => ({
      drawn,
      outline: simplified(drawn.outline.map((corner) => onWalls(corner, wallsNear([corner], reach)))),
    }))
    .filter(({ outline }) => areaOf(outline) >= SMALLEST_ROOM);
  const isFloored = (point: Point) =>
    fitted.some(({ drawn, outline }) => drawn.hasFloor && encloses(outline, point));
  return fitted
    .filter(({ drawn, outline }) => drawn.hasFloor || !isFloored(middleOf(outline)))
    .sort((a, b) => areaOf(a.outline) - areaOf(b.outline));
}

/** From each loose end of a wall, straight on to the next wall if that is no further than a doorway is wide. */
export function bridgesBetween(walls: readonly Segment[]): Segment[] {
  const near = nearby(walls, endsOf);
  const bridgesFrom = new Map<Segment, Segment[]>();
  for (const wall of walls) {
    for (const [back, end] of [
      [wall.from, wall.to],
      [wall.to, wall.from],
    ]) {
      const around = near([end], 2.2 * DOORWAY.most);
      const others = [
        ...around.filter((other) => other !== wall),
        ...around.flatMap((other) => bridgesFrom.get(other) ?? []),
      ];
      if (others.some((other) => touches(other, end))) continue;
      const ahead = { from: end, to: moved(end, direction(back, end), DOORWAY.most) };
      const [to] = others
        .flatMap((other) => [nearestOn(other, meetingOf(ahead, other) ?? end), nearestOn(other, end)])
        .filter((point) => distanceTo(ahead, point) < 0.15)
        .sort((a, b) => distance(end, a) - distance(end, b));
      if (to) appendTo(bridgesFrom, wall, { from: end, to });
    }
  }
  return [...bridgesFrom.values()].flat();
}

/** The spaces that the walls close off. If they leave most of the plan open, its bounding rectangle closes the rest. */
export function roomsWithin(walls: readonly Segment[]): Point[][] {
  const within = (segments: readonly Segment[]) =>
    spacesWithin(segments).filter((space) => areaOf(space) >= SMALLEST_ROOM);
  const { centre, width, depth } = boxAround(walls.flatMap(({ from, to }) => [from, to]));
  const closed = within(walls);
  if (closed.reduce((sum, space) => sum + areaOf(space), 0) > (width * depth) / 3) return closed.reverse();
  const corner = (side: number) => ({ x: centre.x + (side * width) / 2, y: centre.y + (side * depth) / 2 });
  return within([...walls, ...edgesOf(rectangle(corner(-1), corner(1)))]).reverse();
}
