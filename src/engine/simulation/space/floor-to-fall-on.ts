import { heading, moved, type Point } from "../../site/geometry";
import type { Site } from "../../site/site";
import type { Rest, Spot } from "../../site/spots";
import { roomToWalk } from "./standing-room";

/** Someone lying down, either side of her hips. */
const HALF_LENGTH_METRES = 0.72;

/** The nearest stretch of open floor for someone who falls at the spot, if the room has one. */
export function floorToFallOn(site: Site, spot: Spot): Rest | undefined {
  const isClear = roomToWalk(site);
  const ways = Array.from({ length: 12 }, (_, way) => heading(way * 30));
  for (let metres = 0; metres < 1.3; metres += 0.2) {
    for (const at of ways.map((way) => moved(spot.at, way, metres))) {
      const fits = (way: Point) =>
        isClear(moved(at, way, HALF_LENGTH_METRES), moved(at, way, -HALF_LENGTH_METRES));
      const facing = isClear(spot.at, at) && ways.find(fits);
      if (facing) return { at, facing, height: 0.12, lying: true };
    }
  }
  return undefined;
}
