// A house with the rooms of a sensor log, and each of its sensors fitted where the table of sensors puts it.
import { HOME_ROOM_LABELS, type HomeRoom, type Statement, type Watched } from "../log/sensing";
import { mainSeatOf, type PlacedSensor } from "../log/sensors/placed";
import { groupBy } from "../maps";
import { FURNITURE, type FurnitureKind } from "../site/furniture";
import { distance } from "../site/geometry";
import { loggedHome } from "../site/layouts/logged-home";
import type { Sensor, SensorKind } from "../site/sensor";
import { placementOf, possibleSensors } from "../site/sensors/mounts";
import type { Site } from "../site/site";

/** A sensor that has a place in the house. `piece` is the kind of furniture that it is on. */
export type Housed = Statement & { room: HomeRoom; shortName: string; piece?: FurnitureKind };

const FITTINGS: Record<Exclude<Watched, "nothing">, [SensorKind, FurnitureKind?]> = {
  movement: ["presence"],
  doorway: ["beam"],
  "room-door": ["contact"],
  "front-door": ["contact"],
  bed: ["pressure", "bed"],
  seat: ["pressure", "armchair"],
  fridge: ["contact", "fridge"],
  cupboard: ["contact", "worktop"],
  cooker: ["appliance", "cooker"],
  kettle: ["appliance", "toaster"],
  tap: ["appliance", "sink"],
  medicines: ["contact", "medicine-cupboard"],
  wardrobe: ["contact", "wardrobe"],
  toilet: ["flush", "toilet"],
  basin: ["appliance", "basin"],
  shower: ["appliance", "shower"],
};

const fittingOf = ({ kind }: Statement) => FITTINGS[kind === "nothing" ? "movement" : kind];

/** Those that are used most come first. */
export function housed(sensors: readonly PlacedSensor[]): Housed[] {
  const sofa = mainSeatOf(sensors);
  return sensors
    .toSorted((a, b) => b.onMsADay - a.onMsADay)
    .flatMap((sensor) => {
      const { name, shortName, kind, room } = sensor;
      if (kind === "nothing" || !room) return [];
      const isAtTable = kind === "seat" && (room === "kitchen" || room === "dining-room");
      const piece = sensor === sofa ? "sofa" : isAtTable ? "dining-chair" : fittingOf(sensor)[1];
      return { name, shortName, kind, room, piece };
    });
}

/** Without its sensors. */
export function planFor(sensors: readonly Pick<Housed, "room" | "piece">[]): Site {
  const rooms = [...groupBy(sensors, ({ room }) => room)];
  const wanted = new Map(rooms.map(([room, own]) => [room, own.flatMap(({ piece }) => piece ?? [])]));
  return loggedHome(wanted, HOME_ROOM_LABELS);
}

/** Several that watch one room share it out, in a grid. */
function spreadOut(site: Site, usual: Sensor, index: number, count: number): Sensor["mount"] {
  const outline = placementOf(site, usual)?.room?.outline;
  if (count === 1 || outline?.length !== 4) return usual.mount;
  const [from, , to] = outline;
  const across = Math.min(
    count,
    Math.ceil(Math.sqrt((count * Math.abs(to.x - from.x)) / Math.abs(to.y - from.y))),
  );
  const down = Math.ceil(count / across);
  const inRow = Math.floor(index / across) === down - 1 ? count - across * (down - 1) : across;
  const cell = { x: (to.x - from.x) / inRow, y: (to.y - from.y) / down };
  const tenths = (metres: number) => Math.round(10 * metres) / 10;
  const at = {
    x: tenths(from.x + ((index % across) + 0.5) * cell.x),
    y: tenths(from.y + (Math.floor(index / across) + 0.5) * cell.y),
  };
  return { at, rangeMetres: tenths(distance({ x: 0, y: 0 }, cell) / 2 + 0.2) };
}

export const sensorIdOf = (name: string): string => `logged:${name}`;

/** With the usual settings. Undefined if the site, which the user may have changed, has nothing to fix it to. */
export function fitted(site: Site, sensor: Housed, all: readonly Housed[]): Sensor | undefined {
  const { name, shortName, kind, room, piece } = sensor;
  const isWayOut = kind === "front-door" || (room === "hall" && (kind === "doorway" || kind === "room-door"));
  const suitable = possibleSensors(site).filter((each) => {
    const place = placementOf(site, each);
    if (each.kind !== fittingOf(sensor)[0] || place?.piece?.kind !== piece) return false;
    return !place?.doorway || place.doorway.leadsOut === isWayOut;
  });
  const usual =
    suitable.find((each) => placementOf(site, each)?.room?.id === room) ??
    (piece || isWayOut ? suitable.at(0) : undefined);
  if (!usual) return undefined;
  const alike = all.filter((each) => each.kind === "movement" && each.room === room);
  const mount =
    kind === "movement" ? spreadOut(site, usual, alike.indexOf(sensor), alike.length) : usual.mount;
  return { ...usual, id: sensorIdOf(name), name: shortName, mount };
}

/** Where there is a choice, she uses the piece whose sensor is on most, or else the first. Any toilet will do. */
export function ownPlaces(site: Site, sensors: readonly Sensor[]): { place: string; piece: string }[] {
  const watched = sensors.flatMap((sensor) => placementOf(site, sensor)?.piece ?? []);
  const offers = [...new Set([...watched, ...site.furniture])].flatMap(({ id, kind }) =>
    FURNITURE[kind].offers.map(({ place }) => ({ place, piece: id })),
  );
  return [...groupBy(offers, ({ place }) => place)].flatMap(([place, [first, other]]) =>
    other && place !== "toilet" ? first : [],
  );
}
