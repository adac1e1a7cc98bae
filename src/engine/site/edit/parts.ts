// What can be selected on a plan, and the edits that apply to any selection. `layout` is the id of the sensor layout on show.
import { produce } from "immer";
import { Refusal } from "../../refusal";
import { FURNITURE, type FurnitureKind, footprintOf } from "../furniture";
import { boxAround, cornersOf, distance, type Point } from "../geometry";
import { boxOfOpening } from "../obstacles";
import { pointOn, shifted } from "../segments";
import type { Sensor, SensorKind } from "../sensor";
import { addSensor, changeSensor, layoutOf, removeSensor } from "../sensors/layouts";
import { placementOf, possibleSensors, sharePlace } from "../sensors/mounts";
import { type Piece, roomAt, type Site } from "../site";
import { idMaker } from "./ids";
import { shiftLine } from "./reshape";
import { liftRooms, setDown } from "./rooms";
import { findOpening, placeOpening, removeOpening, withOpening, withWall } from "./walls";

export type Part = { kind: "room" | "wall" | "opening" | "piece" | "sensor"; id: string };

/** A site, and what an edit has just put on it. */
export type Added = { site: Site; parts: Part[] };

export const idsOf = (parts: readonly Part[], kind: Part["kind"]): string[] =>
  parts.flatMap((part) => (part.kind === kind ? part.id : []));

export function partsOf(site: Site, layout: string): Part[] {
  const as = (kind: Part["kind"], things: { id: string }[]) => things.map(({ id }) => ({ kind, id }));
  const openings = site.walls.flatMap((wall) => wall.openings);
  return [
    ...as("room", site.rooms),
    ...as("piece", site.furniture),
    ...as("opening", openings),
    ...as("sensor", layoutOf(site, layout).sensors),
    ...as("wall", site.walls),
  ];
}

/** Its corners or ends. Empty if it is no longer on the site. */
export function pointsOf(site: Site, layout: string, { kind, id }: Part): Point[] {
  const find = <Thing extends { id: string }>(things: Thing[]) => things.filter((thing) => thing.id === id);
  switch (kind) {
    case "room":
      return find(site.rooms).flatMap((room) => room.outline);
    case "wall":
      return find(site.walls).flatMap(({ from, to }) => [from, to]);
    case "piece":
      return find(site.furniture).flatMap((piece) => cornersOf(footprintOf(piece)));
    case "sensor":
      return find(layoutOf(site, layout).sensors).flatMap((sensor) => placementOf(site, sensor)?.at ?? []);
    case "opening":
      return site.walls.flatMap((wall) =>
        find(wall.openings).flatMap((each) => cornersOf(boxOfOpening(wall, each))),
      );
  }
}

export function addPiece(site: Site, kind: FurnitureKind, at: Point, facing = 0): Added {
  const piece = { id: idMaker(site)(kind), kind, at: shifted(at), facing };
  const furniture = [...site.furniture, piece];
  return { site: { ...site, furniture }, parts: [{ kind: "piece", id: piece.id }] };
}

export function changePiece(site: Site, id: string, change: Partial<Omit<Piece, "id">>): Site {
  const furniture = site.furniture.map((piece) => (piece.id === id ? { ...piece, ...change } : piece));
  return { ...site, furniture };
}

/** Each turns about its own centre. Degrees are clockwise on the plan. */
export function turnPieces(site: Site, parts: readonly Part[], degrees: number): Site {
  return site.furniture
    .filter(({ id }) => idsOf(parts, "piece").includes(id))
    .reduce(
      (next, { id, facing }) => changePiece(next, id, { facing: (((facing - degrees) % 360) + 360) % 360 }),
      site,
    );
}

/** A sensor with default settings: at the point for presence, or else on the nearest suitable thing within `reach`. */
export function sensorFor(site: Site, kind: SensorKind, at: Point, reach: number): Sensor | undefined {
  const possible = possibleSensors(site).filter((sensor) => sensor.kind === kind);
  if (kind === "presence") {
    const usual = possible.find(({ id }) => id === `presence:${roomAt(site, at)?.id}`);
    return usual && { ...usual, mount: { ...usual.mount, at: shifted(at) } };
  }
  const [nearest] = possible
    .flatMap((sensor) => {
      const { at: there, piece } = placementOf(site, sensor) ?? {};
      const radius = piece ? Math.min(...FURNITURE[piece.kind].size) / 2 : 0;
      return there ? { sensor, metres: distance(at, there) - radius } : [];
    })
    .sort((a, b) => a.metres - b.metres);
  return nearest?.metres <= reach ? nearest.sensor : undefined;
}

export function placeSensor(site: Site, layout: string, sensor: Sensor): Added {
  const next = addSensor(site, layout, sensor);
  const added = layoutOf(next, layout).sensors.slice(layoutOf(site, layout).sensors.length);
  return { site: next, parts: added.map(({ id }) => ({ kind: "sensor", id })) };
}

/** The sensor keeps its settings, and its name too unless that is the default for its old place. */
export function moveSensor(site: Site, layout: string, sensor: Sensor, to: Point, reach: number): Site {
  const there = sensorFor(site, sensor.kind, to, reach);
  if (!there) return site;
  const usualName = possibleSensors(site).find((each) => sharePlace(site, each, sensor))?.name;
  return changeSensor(site, layout, sensor.id, {
    mount: "at" in sensor.mount ? { ...sensor.mount, at: shifted(to) } : there.mount,
    name: sensor.name === usualName ? there.name : sensor.name,
  });
}

/** Applies to the presence sensors of every layout that are in these rooms, and drops those that it gives no point for. */
function withSensorsIn(
  before: Site,
  after: Site,
  rooms: string[],
  place: (at: Point) => Point | undefined,
): Site {
  return produce(after, ({ layouts = [] }) => {
    for (const layout of layouts) {
      layout.sensors = layout.sensors.flatMap((sensor) => {
        const { mount } = sensor;
        if (!("at" in mount) || !rooms.some((id) => id === roomAt(before, mount.at)?.id)) return sensor;
        const at = place(mount.at);
        return at ? { ...sensor, mount: { ...mount, at } } : [];
      });
    }
  });
}

/** A room takes its walls and all that is in it. A wall or an opening moves only when it is selected alone. */
export function moveParts(site: Site, layout: string, parts: readonly Part[], by: Point): Site {
  const [{ kind, id }] = parts;
  const wall = kind === "wall" && site.walls.find((each) => each.id === id);
  if (wall && parts.length === 1) return shiftLine(site, wall, by);
  const found = kind === "opening" && findOpening(site, id);
  if (found && parts.length === 1) {
    const to = shifted(pointOn(found.wall, found.opening.along), by);
    return placeOpening(site, found.opening, to, Math.max(1, distance(by, { x: 0, y: 0 }))) ?? site;
  }

  const rooms = idsOf(parts, "room");
  const { lifted, left } = liftRooms(site, rooms);
  const furniture = left.furniture.map((piece) =>
    idsOf(parts, "piece").includes(piece.id) ? { ...piece, at: shifted(piece.at, by) } : piece,
  );
  let next = withSensorsIn(site, setDown({ ...left, furniture }, lifted, by), rooms, (at) => shifted(at, by));
  for (const { id, mount } of layoutOf(site, layout).sensors) {
    if (idsOf(parts, "sensor").includes(id) && "at" in mount)
      next = changeSensor(next, layout, id, { mount: { ...mount, at: shifted(mount.at, by) } });
  }
  return next;
}

/** The copies stand beside what they were made from: to the east, or for one piece of furniture, at its side. */
export function duplicateParts(site: Site, layout: string, parts: readonly Part[]): Added {
  const { lifted } = liftRooms(site, idsOf(parts, "room"));
  const pieces = site.furniture.filter(
    (piece) => idsOf(parts, "piece").includes(piece.id) && !lifted.furniture.includes(piece),
  );
  const corners = parts.flatMap((part) => pointsOf(site, layout, part));
  const box = pieces.length === 1 && parts.length === 1 ? footprintOf(pieces[0]) : boxAround(corners);
  const eastmost = Math.max(...site.rooms.flatMap(({ outline }) => outline.map(({ x }) => x)));
  const width =
    lifted.rooms.length > 0 ? eastmost - (box.centre.x - box.width / 2) : Math.max(0.4, box.width);
  const by = { x: box.front.y * width, y: -box.front.x * width };

  let next = setDown(site, { ...lifted, furniture: [...lifted.furniture, ...pieces] }, by);
  const added: Part[] = [
    ...next.rooms.slice(0, lifted.rooms.length).map(({ id }) => ({ kind: "room" as const, id })),
    ...next.furniture
      .slice(next.furniture.length - pieces.length)
      .map(({ id }) => ({ kind: "piece" as const, id })),
  ];
  for (const { wall, opening } of idsOf(parts, "opening").flatMap((id) => findOpening(next, id) ?? [])) {
    const id = idMaker(next)(opening.kind);
    const current = findOpening(next, opening.id)?.wall ?? wall;
    const fitted = withOpening(current, { ...opening, id, along: opening.along + opening.width + 0.2 });
    if (!fitted) continue;
    next = withWall(next, fitted);
    added.push({ kind: "opening", id });
  }
  for (const sensor of layoutOf(site, layout).sensors) {
    if (!idsOf(parts, "sensor").includes(sensor.id)) continue;
    const { mount } = sensor;
    const placed = placeSensor(next, layout, {
      ...sensor,
      mount: "at" in mount ? { ...mount, at: shifted(mount.at, by) } : mount,
    });
    next = placed.site;
    added.push(...placed.parts);
  }
  return { site: added.length > 0 ? next : site, parts: added };
}

/** A room goes with all that is in it, and with the walls that no other room shares. */
export function removeParts(site: Site, layout: string, parts: readonly Part[]): Site {
  const rooms = idsOf(parts, "room");
  if (site.rooms.every(({ id }) => rooms.includes(id)))
    throw new Refusal("A plan needs one room at least. Draw another before you delete this one.");
  const unsensed = idsOf(parts, "sensor").reduce((next, id) => removeSensor(next, layout, id), site);
  const stripped = {
    ...unsensed,
    walls: site.walls.filter(({ id }) => !idsOf(parts, "wall").includes(id)),
    furniture: site.furniture.filter(({ id }) => !idsOf(parts, "piece").includes(id)),
  };
  const { left } = liftRooms(idsOf(parts, "opening").reduce(removeOpening, stripped), rooms);
  return withSensorsIn(site, left, rooms, () => undefined);
}
