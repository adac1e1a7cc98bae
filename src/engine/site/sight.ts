import { clearOf } from "./clear-way";
import type { Point } from "./geometry";
import { stretchesBetween } from "./obstacles";
import type { Site, Wall } from "./site";

/** Whether one point can be seen from another. Walls and doors hide things; windows, gaps, fences and furniture do not. */
export function sightOn(site: Site): (from: Point, to: Point) => boolean {
  const seenThrough = (wall: Wall) => wall.openings.filter((opening) => opening.kind !== "door");
  const walls = site.walls.filter((wall) => wall.kind === "wall");
  return clearOf(walls.flatMap((wall) => stretchesBetween(wall, seenThrough(wall))));
}
