import { clearOf } from "./clear-way";
import type { Box, Point } from "./geometry";
import { stretchesBetween } from "./obstacles";
import type { Site } from "./site";

/** Whether one point can be seen from another. Walls and doors hide things; windows, gaps, fences and furniture do not. */
export function sightOn(site: Site): (from: Point, to: Point) => boolean {
  const screens: Box[] = site.walls
    .filter((wall) => wall.kind === "wall")
    .flatMap((wall) =>
      stretchesBetween(
        wall,
        wall.openings.filter((opening) => opening.kind !== "door"),
      ),
    );
  return clearOf(screens);
}
