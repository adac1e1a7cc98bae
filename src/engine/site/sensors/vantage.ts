import { memoised } from "../../maps";
import { clearOf } from "../clear-way";
import { direction, distance, moved, type Point } from "../geometry";
import { WALL_THICKNESS } from "../obstacles";
import { edgesOf, middleOf, pointsIn, signedAreaOf } from "../outlines";
import { lengthOf, midpointOf, normalOf, offsetOf, shifted, TOUCHING } from "../segments";

/** How far from a wall someone stands who is at a door, a window or the furniture against it. */
const BY_THE_WALL = 0.4;

/** Where a presence sensor sees most of a room: in the middle, unless the room bends out of sight of that. */
export const vantageOf = memoised((outline: readonly Point[]): Point => {
  const [middle, edges, inwards] = [middleOf(outline), edgesOf(outline), Math.sign(signedAreaOf(outline))];
  if (edges.every((edge) => offsetOf(edge, middle) * inwards > -TOUCHING)) return middle;
  const sees = clearOf(
    edges.map((edge) => ({
      centre: midpointOf(edge),
      front: direction(edge.from, edge.to),
      width: WALL_THICKNESS,
      depth: lengthOf(edge) + WALL_THICKNESS,
    })),
  );
  const byWalls = edges.map((edge) => moved(midpointOf(edge), normalOf(edge), inwards * BY_THE_WALL));
  const grid = pointsIn(outline);
  const floor = [...grid, ...byWalls];
  const [best] = [middle, ...grid]
    .map((at) => ({ at, seen: floor.filter((point) => sees(at, point)).length }))
    .sort((a, b) => b.seen - a.seen || distance(a.at, middle) - distance(b.at, middle));
  return shifted(best.at);
});
