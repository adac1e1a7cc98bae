// What the sensors of a layout would miss. It asks what a run's sensing asks: `coverageOf` for a presence sensor, and
// for any other, whether she can use what it is fixed to.
import { groupBy } from "../../maps";
import { namesakesIn, type SiteFault } from "../../site/checks/drawing-faults";
import { furnitureLabel } from "../../site/furniture";
import { heading, moved, type Point } from "../../site/geometry";
import { nearby } from "../../site/nearby";
import { pointsIn } from "../../site/outlines";
import type { Sensor } from "../../site/sensor";
import { coverageOf } from "../../site/sensors/coverage";
import { placementOf, possibleSensors } from "../../site/sensors/mounts";
import { isIndoors, roomAt, type Site } from "../../site/site";
import { type Spot, spotsOf } from "../../site/spots";
import { listed } from "../../text";

type IsReached = (point: Point) => boolean;

const MOST_NAMED = 3;

/** Points all round a presence sensor, out to its range. */
function floorRound(at: Point, rangeMetres: number): Point[] {
  return [0.1, 0.3, 0.6, 0.95].flatMap((share) =>
    Array.from({ length: 12 }, (_, ray) => moved(at, heading(ray * 30), share * rangeMetres)),
  );
}

/** Why each sensor that can never fire cannot. */
function silenced(site: Site, sensors: Sensor[]): Map<Sensor, string> {
  const fixings = new Set(possibleSensors(site).map(({ id }) => id));
  const reasonOf = (sensor: Sensor) => {
    const { kind, mount, missedShare, batteryDays } = sensor;
    if (missedShare === 1) return "it misses every firing";
    if (batteryDays === 0) return "its battery is flat from the start";
    if ("on" in mount)
      return fixings.has(`${kind}:${mount.on}`) ? undefined : "it is fixed to nothing that it can sense";
    if (kind !== "presence") return "it is fixed to nothing that it can sense";
    return floorRound(mount.at, mount.rangeMetres).some(coverageOf(site, sensor))
      ? undefined
      : "it is inside a wall";
  };
  return new Map(
    sensors.flatMap((sensor) => {
      const reason = reasonOf(sensor);
      return reason ? [[sensor, reason] as const] : [];
    }),
  );
}

/** Indoor rooms with a place to stand at which she would set off no sensor. One in a doorway watches neither side. */
function uncovered(site: Site, sensors: Sensor[], isReached: IsReached): SiteFault[] {
  const fitted = new Set(sensors.flatMap((sensor) => placementOf(site, sensor)?.piece?.id ?? []));
  const views = sensors.flatMap((sensor) =>
    "at" in sensor.mount ? { ...sensor.mount, sees: coverageOf(site, sensor) } : [],
  );
  const viewsOver = nearby(views, ({ at, rangeMetres }) =>
    [-1, 1].map((side) => moved(at, { x: 1, y: 1 }, side * rangeMetres)),
  );
  const isSeen = (point: Point) => viewsOver([point]).some(({ sees }) => sees(point));
  const isSensed = ({ at, rest, piece }: Spot) =>
    isSeen(at) || (!!rest && isSeen(rest.at)) || fitted.has(piece ?? "");
  const kinds = new Map(site.furniture.map(({ id, kind }) => [id, furnitureLabel(kind).toLowerCase()]));
  const nameOf = ({ piece, place }: Spot) =>
    `the ${kinds.get(piece ?? "") ?? (place === "window" ? "window" : "door")}`;
  const spotsIn = groupBy(spotsOf(site), ({ at }) => roomAt(site, at));

  return site.rooms.filter(isIndoors).flatMap((room): SiteFault[] => {
    const all = spotsIn.get(room) ?? [];
    const reached = all.filter(({ at }) => isReached(at));
    const spots = reached.length > 0 ? reached : all;
    const missed = spots.filter((spot) => !isSensed(spot));
    if (spots.length > 0 ? missed.length === 0 : pointsIn(room.outline).some(isSeen)) return [];
    const where = listed([...new Set(missed.map(nameOf))].slice(0, MOST_NAMED), "or");
    const message =
      missed.length === spots.length
        ? `No sensor covers “${room.name}”.`
        : `Sensors cover only part of “${room.name}”: nobody is sensed at ${where}.`;
    return [{ kind: "uncovered", part: { kind: "room", id: room.id }, message }];
  });
}

export function sensorFaults(site: Site, sensors: Sensor[], isReached: IsReached): SiteFault[] {
  // Nobody has set out to watch this site.
  if (sensors.length === 0) return [];
  const silent = silenced(site, sensors);
  const faultOf = (kind: SiteFault["kind"], { id }: Sensor, message: string): SiteFault => ({
    kind,
    part: { kind: "sensor", id },
    message,
  });
  return [
    ...uncovered(
      site,
      sensors.filter((sensor) => !silent.has(sensor)),
      isReached,
    ),
    ...[...silent].map(([sensor, reason]) =>
      faultOf("uncovered", sensor, `“${sensor.name}” can never fire: ${reason}.`),
    ),
    ...namesakesIn(sensors).map(([name, alike]) =>
      faultOf(
        "namesake",
        alike[1],
        `${alike.length} sensors are named “${name}”, so alarms and exports cannot tell them apart. Rename this one.`,
      ),
    ),
  ];
}
