// Moving a wall or a corner, with everything that is joined to it. An edit that would ruin a room changes nothing.

import { footprintOf } from "../furniture";
import { boxAround, cornersOf, direction, moved, onBox, type Point } from "../geometry";
import { edgesOf, isUprightRectangle, signedAreaOf, simplified } from "../outlines";
import { SMALLEST_ROOM } from "../overlaps";
import {
  alongOf,
  coincide,
  crossingOf,
  distanceTo,
  dot,
  inLine,
  lengthOf,
  normalOf,
  offsetOf,
  overlapOf,
  pointOn,
  type Segment,
  shifted,
  touches,
} from "../segments";
import type { Piece, Room, Site, Wall } from "../site";
import { addWalls, joined, stretched } from "./walls";

/** Furniture whose back is this near to the middle of a wall stands against it. */
const AGAINST = 0.2;

function isSound(outline: Point[], before: Point[]): boolean {
  const edges = edgesOf(outline);
  const crossesItself = edges.some((edge, index) =>
    edges.slice(index + 2, index === 0 ? -1 : undefined).some((other) => crossingOf(edge, other)),
  );
  return signedAreaOf(outline) * Math.sign(signedAreaOf(before)) >= SMALLEST_ROOM && !crossesItself;
}

function reshaped(
  site: Site,
  cornerOf: (corner: Point, room: Room) => Point,
  endOf: (end: Point, wall: Wall) => Point,
): Site {
  const rooms = site.rooms.map((room) => {
    const outline = room.outline.map((corner) => cornerOf(corner, room));
    return outline.every((corner, index) => corner === room.outline[index])
      ? room
      : { ...room, outline: simplified(outline) };
  });
  const isRuined = (room: Room, index: number) =>
    room !== site.rooms[index] && !isSound(room.outline, site.rooms[index].outline);
  if (rooms.some(isRuined)) return site;
  const walls = site.walls.map((wall) => {
    const [from, to] = [endOf(wall.from, wall), endOf(wall.to, wall)];
    return from === wall.from && to === wall.to ? wall : stretched(wall, { from, to });
  });
  return { ...site, rooms, walls: joined(walls) };
}

/** The segment, lengthened by each wall or edge that overlaps it, since they can only move as one. */
function runThrough(segment: Segment, lines: Segment[]): Segment {
  const ends = lines
    .filter((line) => overlapOf(segment, line))
    .flatMap(({ from, to }) => [alongOf(segment, from), alongOf(segment, to)]);
  const run = {
    from: pointOn(segment, Math.min(0, ...ends)),
    to: pointOn(segment, Math.max(lengthOf(segment), ...ends)),
  };
  return lengthOf(run) > lengthOf(segment) + 0.001 ? runThrough(run, lines) : segment;
}

/** Moves a wall or the edge of a room sideways, by the part of `by` that is at right angles to it. */
export function shiftLine(site: Site, line: Segment, by: Point): Site {
  const step = moved({ x: 0, y: 0 }, normalOf(line), dot(by, normalOf(line)));
  if (coincide(step, { x: 0, y: 0 })) return site;
  const lines = [...site.walls, ...site.rooms.flatMap(({ outline }) => edgesOf(outline))];
  const run = runThrough(line, lines);
  // Where the line carries on and stays put, a short wall closes the step between the two.
  const steps = [run.from, run.to].filter((end) =>
    lines.some((other) => inLine(run, other) && touches(other, end) && !overlapOf(run, other)),
  );
  const next = reshaped(
    site,
    (corner, { outline }) =>
      edgesOf(outline).some((edge) => touches(edge, corner) && overlapOf(run, edge))
        ? shifted(corner, step)
        : corner,
    (end, wall) =>
      overlapOf(run, wall) || (touches(run, end) && !steps.some((each) => coincide(each, end)))
        ? shifted(end, step)
        : end,
  );
  if (next === site) return site;

  const walls = site.walls.filter((wall) => wall.kind === "wall" && overlapOf(run, wall));
  const standsAgainst = (piece: Piece) => {
    const box = footprintOf(piece);
    const back = onBox(box, 0, -box.depth / 2);
    return (
      Math.abs(dot(box.front, normalOf(run))) > 0.99 && walls.some((wall) => distanceTo(wall, back) < AGAINST)
    );
  };
  const furniture = site.furniture.map((piece) =>
    standsAgainst(piece) ? { ...piece, at: shifted(piece.at, step) } : piece,
  );
  const closing = steps.filter((end) => walls.some((wall) => touches(wall, end)));
  const added = closing.map((from) => ({ from, to: shifted(from, step) }));
  return addWalls({ ...next, furniture }, added);
}

/** Moves every corner and every end of a wall that is at one point. */
export function moveCorner(site: Site, from: Point, to: Point): Site {
  const follow = (point: Point) => (coincide(point, from) ? shifted(to) : point);
  return reshaped(site, follow, follow);
}

/** An upright rectangle stays one. */
export function moveRoomCorner(site: Site, { outline }: Room, corner: Point, to: Point): Site {
  if (!isUprightRectangle(outline)) return moveCorner(site, corner, to);
  const opposite = outline[(outline.findIndex((each) => coincide(each, corner)) + 2) % 4];
  const upright = { from: corner, to: { x: corner.x, y: opposite.y } };
  const wider = shiftLine(site, upright, { x: to.x - corner.x, y: 0 });
  const x = wider === site ? corner.x : to.x;
  const level = { from: { x, y: corner.y }, to: { x: opposite.x, y: corner.y } };
  return shiftLine(wider, level, { x: 0, y: to.y - corner.y });
}

/** For an upright rectangle. Its north-west corner stays. */
export function resizeRoom(site: Site, room: Room, width: number, depth: number): Site {
  const [northWest, , southEast] = cornersOf(boxAround(room.outline));
  return moveRoomCorner(site, room, southEast, { x: northWest.x + width, y: northWest.y + depth });
}

/** Its start stays. A wall that is square to its other end moves with that end. */
export function setWallLength(site: Site, wall: Wall, metres: number): Site {
  const along = direction(wall.from, wall.to);
  const across = site.walls.find(
    (other) => touches(other, wall.to) && Math.abs(dot(normalOf(other), along)) > 0.999,
  );
  const end = pointOn(wall, metres);
  return across
    ? shiftLine(site, across, moved({ x: 0, y: 0 }, normalOf(across), offsetOf(across, end)))
    : moveCorner(site, wall.to, end);
}
