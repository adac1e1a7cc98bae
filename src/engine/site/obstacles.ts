import { FURNITURE, footprintOf } from "./furniture";
import { type Box, direction, distance, moved } from "./geometry";
import type { Opening, Site, Wall } from "./site";

export const WALL_THICKNESS = 0.12;

/** How far the middle of a person stays from anything solid. */
export const CLEARANCE = 0.22;

/** The stretch of a wall between two distances along it. Its `front` runs along the wall. */
export function stretchOf(wall: Wall, from: number, to: number): Box {
  const front = direction(wall.from, wall.to);
  return { centre: moved(wall.from, front, (from + to) / 2), front, width: WALL_THICKNESS, depth: to - from };
}

export function boxOfOpening(wall: Wall, { along, width }: Opening): Box {
  return stretchOf(wall, along - width / 2, along + width / 2);
}

/** What is left of a wall once the given openings are cut out. */
export function stretchesBetween(wall: Wall, openings: readonly Opening[]): Box[] {
  const stretches: Box[] = [];
  let from = -WALL_THICKNESS / 2;
  for (const { along, width } of openings.toSorted((a, b) => a.along - b.along)) {
    stretches.push(stretchOf(wall, from, along - width / 2));
    from = Math.max(from, along + width / 2);
  }
  stretches.push(stretchOf(wall, from, distance(wall.from, wall.to) + WALL_THICKNESS / 2));
  return stretches.filter((box) => box.depth > 0);
}

/** What is left of a wall at the floor. */
export function solidPartsOf(wall: Wall): Box[] {
  const ways = wall.openings.filter((opening) => opening.kind !== "window");
  return stretchesBetween(wall, ways);
}

/** Everything that a person has to walk around. */
export function obstaclesOf(site: Site): Box[] {
  return [
    ...site.walls.flatMap(solidPartsOf),
    ...site.furniture.filter((piece) => !FURNITURE[piece.kind].flat).map(footprintOf),
  ];
}
