// Where on a site each kind of sensor can go.
import type { FurnitureKind } from "../furniture";
import { FURNITURE } from "../furniture";
import { type Box, distance, onBox, type Point } from "../geometry";
import { boxOfOpening } from "../obstacles";
import { middleOf } from "../outlines";
import { SENSOR_KINDS, SENSOR_LIMITS, SENSOR_TRAITS, type Sensor, type SensorKind } from "../sensor";
import { isOutdoors, type Opening, type Piece, type Room, roomAt, type Site } from "../site";

const CUPBOARDS: FurnitureKind[] = ["fridge", "wardrobe", "worktop", "medicine-cupboard", "cabinet"];
const APPLIANCES: FurnitureKind[] = ["cooker", "toaster", "shower", "bath", "basin", "sink"];

/** `room` is the more private of the two that it joins. */
export type Doorway = { opening: Opening; box: Box; room: Room; leadsOut: boolean };

export function doorwaysOf(site: Site): Doorway[] {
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
}

export type Placement = { at: Point; room?: Room; piece?: Piece; doorway?: Doorway };

/** Undefined if what it was fixed to has gone from the site. */
export function placementOf(site: Site, { mount }: Sensor): Placement | undefined {
  if ("at" in mount) return { at: mount.at, room: roomAt(site, mount.at) };
  const piece = site.furniture.find(({ id }) => id === mount.on);
  if (piece) return { at: piece.at, room: roomAt(site, piece.at), piece };
  const doorway = doorwaysOf(site).find(({ opening }) => opening.id === mount.on);
  return doorway && { at: doorway.box.centre, room: doorway.room, doorway };
}

function pieceName(site: Site, piece: Piece): string {
  const words = piece.kind === "worktop" ? "kitchen cupboard" : piece.kind.replaceAll("-", " ");
  const alike = site.furniture.filter(({ kind }) => kind === piece.kind);
  return `${words[0].toUpperCase()}${words.slice(1)}${alike.length > 1 ? ` ${alike.indexOf(piece) + 1}` : ""}`;
}

function mountsFor(site: Site, kind: SensorKind): { key: string; name: string; mount: Sensor["mount"] }[] {
  const pieces = (suits: (kind: FurnitureKind) => unknown) =>
    site.furniture
      .filter((piece) => suits(piece.kind))
      .map((piece) => ({ key: piece.id, name: pieceName(site, piece), mount: { on: piece.id } }));
  const doorways = (noun: string, suits: (opening: Opening) => boolean) =>
    doorwaysOf(site)
      .filter(({ opening }) => suits(opening))
      .map(({ opening: { id }, room, leadsOut }) => ({
        key: id,
        name: `${leadsOut ? "Front" : room.name} ${noun}`,
        mount: { on: id },
      }));
  switch (kind) {
    case "presence":
      return site.rooms
        .filter((room) => !isOutdoors(room))
        .map((room) => {
          const at = middleOf(room.outline);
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

/** A sensor of each kind at every place that suits it, with the usual settings. */
export function possibleSensors(site: Site): Sensor[] {
  return SENSOR_KINDS.flatMap((kind) => {
    const { holdMs, missedShare, falseADay } = SENSOR_TRAITS[kind];
    const settings = { holdMs, missedShare, falseADay };
    const mounts = mountsFor(site, kind);
    return mounts.map(({ key, name, mount }) => ({ id: `${kind}:${key}`, name, kind, mount, ...settings }));
  });
}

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
  return [...sensors, ...others];
}
