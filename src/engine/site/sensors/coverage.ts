import { distance, heading, moved, type Point } from "../geometry";
import type { Sensor } from "../sensor";
import { sightOn } from "../sight";
import { isIndoors, roomAt, type Site } from "../site";

const RAYS = 120;
const STEP_METRES = 0.05;

/** Whether a sensor would see movement at a point. Only presence sensors see, and not through glass to the outside. */
export function coverageOf(site: Site, { mount }: Sensor): (point: Point) => boolean {
  if (!("at" in mount)) return () => false;
  const isClear = sightOn(site);
  const side = isIndoors(roomAt(site, mount.at));
  return (point) =>
    distance(mount.at, point) <= mount.rangeMetres &&
    isClear(mount.at, point) &&
    isIndoors(roomAt(site, point)) === side;
}

/** The edge of the floor that a sensor sees, for drawing. Empty unless it is a presence sensor. */
export function coveredOutline(site: Site, sensor: Sensor): Point[] {
  const { mount } = sensor;
  if (!("at" in mount)) return [];
  const covers = coverageOf(site, sensor);
  return Array.from({ length: RAYS }, (_, ray) => {
    const along = heading((ray * 360) / RAYS);
    let [seen, unseen] = [0, mount.rangeMetres];
    while (unseen - seen > STEP_METRES) {
      const middle = (seen + unseen) / 2;
      if (covers(moved(mount.at, along, middle))) seen = middle;
      else unseen = middle;
    }
    return moved(mount.at, along, seen);
  });
}
