import { memoised } from "../maps";
import { clearOf } from "./clear-way";
import type { Point } from "./geometry";
import { stretchesBetween } from "./obstacles";
import type { Site, Wall } from "./site";

const sightPast = memoised((walls: Wall[]) => {
  const seenThrough = (wall: Wall) => wall.openings.filter((opening) => opening.kind !== "door");
  const solid = walls.filter((wall) => wall.kind === "wall");
  return clearOf(solid.flatMap((wall) => stretchesBetween(wall, seenThrough(wall))));
});

/** Whether one point can be seen from another. Walls and doors hide things; windows, gaps, fences and furniture do not. */
export function sightOn(site: Site): (from: Point, to: Point) => boolean {
  return sightPast(site.walls);
}
