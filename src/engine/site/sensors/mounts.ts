// Where on a site each kind of sensor can go.

import { groupBy, memoised } from "../../maps";
import { capitalised } from "../../text";
import type { FurnitureKind } from "../furniture";
import { FURNITURE } from "../furniture";
import { type Box, distance, onBox, type Point } from "../geometry";
import { boxOfOpening } from "../obstacles";
import { SENSOR_KINDS, SENSOR_LIMITS, SENSOR_TRAITS, type Sensor, type SensorKind } from "../sensor";
import { isOutdoors, type Opening, type Piece, type Room, roomAt, type Site } from "../site";
import { vantageOf } from "./vantage";

const CUPBOARDS: FurnitureKind[] = ["fridge", "wardrobe", "worktop", "medicine-cupboard", "cabinet"];
const APPLIANCES: FurnitureKind[] = ["cooker", "toaster", "shower", "bath", "basin", "sink"];

/** `room` is the more private of the two that it joins. */
export type Doorway = { opening: Opening; box: Box; room: Room; leadsOut: boolean };

export const doorwaysOf = memoised((site: Site): Doorway[] => {
  const openness = ({ kind }: Room) => ["living-room", "corridor"].indexOf(kind);
  return site.walls.flatMap((wall) =>
    wall.openings.flatMap((opening) => {
      const box = boxOfOpening(wall, opening);
      const rooms = [0.3, -0.3]
        .flatMap((side) => roomAt(site, onBox(box, side, 0)) ?? [])
        .filter((room) => !isOutdoors(room))
        .sort((a, b) => openness(a) - openness(b));
      if (opening.kind === "window" || rooms.length === 0) return [];
      return { opening, box, room: rooms[0], leadsOut: rooms.length === 1 };
    }),
  );
});

export type Placement = { at: Point; room?: Room; piece?: Piece; doorway?: Doorway };

/** By the id of the furniture or the opening. */
const fixingsOf = memoised(
  (site: Site) =>
    new Map<string, Placement>([
      ...doorwaysOf(site).map(
        (doorway) => [doorway.opening.id, { at: doorway.box.centre, room: doorway.room, doorway }] as const,
      ),
      ...site.furniture.map(
        (piece) => [piece.id, { at: piece.at, room: roomAt(site, piece.at), piece }] as const,
      ),
    ]),
);

/** Undefined if what it was fixed to has gone from the site. */
export function placementOf(site: Site, { mount }: Sensor): Placement | undefined {
  return "at" in mount ? { at: mount.at, room: roomAt(site, mount.at) } : fixingsOf(site).get(mount.on);
}

function pieceName(piece: Piece, alike: Piece[] = []): string {
  const words = piece.kind === "worktop" ? "kitchen cupboard" : piece.kind.replaceAll("-", " ");
  return `${capitalised(words)}${alike.length > 1 ? ` ${alike.indexOf(piece) + 1}` : ""}`;
}

function mountsFor(site: Site, kind: SensorKind): { key: string; name: string; mount: Sensor["mount"] }[] {
  const byKind = groupBy(site.furniture, (piece) => piece.kind);
  const pieces = (suits: (kind: FurnitureKind) => unknown) =>
    site.furniture
      .filter((piece) => suits(piece.kind))
      .map((piece) => ({
        key: piece.id,
        name: pieceName(piece, byKind.get(piece.kind)),
        mount: { on: piece.id },
      }));
  const doorways = (noun: string, suits: (opening: Opening) => boolean) => {
    const suitable = doorwaysOf(site).filter(({ opening }) => suits(opening));
    const waysOut = suitable.filter(({ leadsOut }) => leadsOut);
    const front = waysOut.find(({ room }) => room.kind === "corridor") ?? waysOut.at(0);
    return suitable.map((doorway) => {
      const { opening, room, leadsOut } = doorway;
      const which = doorway === front ? "Front" : leadsOut ? `${room.name} outside` : room.name;
      return { key: opening.id, name: `${which} ${noun}`, mount: { on: opening.id } };
    });
  };
  switch (kind) {
    case "presence":
      return site.rooms
        .filter((room) => !isOutdoors(room))
        .map((room) => {
          const at = vantageOf(room.outline);
          const reach = Math.max(...room.outline.map((corner) => distance(at, corner)));
          const rangeMetres = Math.min(SENSOR_LIMITS.rangeMetres, Math.max(1, Math.round(reach * 10) / 10));
          return { key: room.id, name: `${room.name} presence`, mount: { at, rangeMetres } };
        });
    case "pressure":
      return pieces((each) => FURNITURE[each].rest && each !== "toilet");
    case "contact":
      return [
        ...doorways("door", (opening) => opening.kind === "door"),
        ...pieces((each) => CUPBOARDS.includes(each)),
      ];
    case "beam":
      return doorways("doorway", () => true);
    case "flush":
      return pieces((each) => each === "toilet");
    case "appliance":
      return pieces((each) => APPLIANCES.includes(each));
  }
}

/** Numbers each name that an earlier sensor has, since exports and alarms know a sensor by its name. */
function namedApart(sensors: readonly Sensor[]): Sensor[] {
  const [wanted, given] = [new Set(sensors.map(({ name }) => name)), new Set<string>()];
  return sensors.map((sensor) => {
    let { name } = sensor;
    for (let number = 2; given.has(name) || (name !== sensor.name && wanted.has(name)); number++)
      name = `${sensor.name} ${number}`;
    given.add(name);
    return name === sensor.name ? sensor : { ...sensor, name };
  });
}

/** A sensor of each kind at every place that suits it, with the usual settings. */
export const possibleSensors = memoised((site: Site): Sensor[] =>
  namedApart(
    SENSOR_KINDS.flatMap((kind) => {
      const { holdMs, missedShare, falseADay } = SENSOR_TRAITS[kind];
      const settings = { holdMs, missedShare, falseADay };
      const mounts = mountsFor(site, kind);
      return mounts.map(({ key, name, mount }) => ({ id: `${kind}:${key}`, name, kind, mount, ...settings }));
    }),
  ),
);

/** Whether both are of one kind, and on the same thing or in the same room. */
export function sharePlace(site: Site, a: Sensor, b: Sensor): boolean {
  const key = ({ mount }: Sensor) => ("on" in mount ? mount.on : roomAt(site, mount.at));
  return a.kind === b.kind && key(a) === key(b);
}

/** A layout's own sensors, then the usual one for each place where it has none. */
export function withPossibleSensors(site: Site, sensors: readonly Sensor[]): Sensor[] {
  const others = possibleSensors(site).filter(
    (other) => !sensors.some((own) => own.id === other.id || sharePlace(site, own, other)),
  );
  return [...sensors, ...namedApart([...sensors, ...others]).slice(sensors.length)];
}
