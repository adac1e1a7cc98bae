// Each level of a Sweet Home 3D file as a site.
import { groupBy } from "../../maps";
import { Refusal } from "../../refusal";
import { idMaker } from "../../site/edit/ids";
import { carved, freeRoomName } from "../../site/edit/rooms";
import { addWalls, joined, NARROWEST_OPENING, withOpening } from "../../site/edit/walls";
import { heading, moved, type Point } from "../../site/geometry";
import { nearby } from "../../site/nearby";
import { overlappingRooms } from "../../site/overlaps";
import {
  alongOf,
  distanceTo,
  dot,
  endsOf,
  lengthOf,
  midpointOf,
  normalOf,
  shifted,
  toMillimetre,
} from "../../site/segments";
import {
  type Opening,
  type Piece,
  ROOM_LABELS,
  type Room,
  roomAt,
  type Site,
  type Wall,
} from "../../site/site";
import { facingOf, pieceOf, tidied } from "./furniture";
import type { LeftOut } from "./left-out";
import { roomKindOf } from "./names";
import { type DrawnPiece, type DrawnWall, readSweetHome, refuseTooMany } from "./read";
import { bridgesBetween, DOORWAY, drawnRooms, roomsWithin } from "./rooms";
import { isEmpty, type Storey, storeysOf } from "./storeys";

export type ImportedLevel = {
  name: string;
  isSelected: boolean;
  site: Site;
  /** The file had no rooms on this level, so they were found from its walls. */
  foundRooms: boolean;
  /** All that the file has here and the site has not, and any level that could not be offered. */
  leftOut: LeftOut[];
  /** The names of furniture that was moved a little to stand clear, and of rooms that gave up floor to a smaller one. */
  moved: string[];
  trimmed: string[];
};

type LeaveOut = (reason: LeftOut["reason"], name: string) => void;

const DEGREES = 180 / Math.PI;

/** A curved wall as straight ones of 15 degrees or less. A positive arc runs clockwise. */
function straightened(wall: DrawnWall): DrawnWall[] {
  const degrees = Math.max(-350, Math.min(350, wall.arc * DEGREES));
  if (Math.abs(degrees) < 1) return [wall];
  const half = heading(degrees / 2);
  const centre = moved(midpointOf(wall), normalOf(wall), (lengthOf(wall) / 2) * (half.y / half.x));
  const [dx, dy] = [wall.from.x - centre.x, wall.from.y - centre.y];
  const count = Math.ceil(Math.abs(degrees) / 15);
  const pointAt = (step: number): Point => {
    const { x: sine, y: cosine } = heading((degrees * step) / count);
    return { x: centre.x + dx * cosine - dy * sine, y: centre.y + dx * sine + dy * cosine };
  };
  return Array.from({ length: count }, (_, step) => ({
    ...wall,
    from: pointAt(step),
    to: pointAt(step + 1),
  }));
}

/** By its shape first, since its name may be in any language: whatever can be walked through is a door. */
function openingKindOf({ name, elevation, height }: DrawnPiece): Opening["kind"] {
  if (elevation > 0.3 || height < 1.7 || /fixed/i.test(name)) return "window";
  return /frame|opening|arch/i.test(name) ? "gap" : "door";
}

/** Each goes through every wall that it lies along, since a thick wall is often drawn as two. */
function withDrawnOpenings(site: Site, openings: readonly DrawnPiece[], leaveOut: LeaveOut): Site {
  const [newId, near] = [idMaker(site), nearby(site.walls, endsOf)];
  const opened = new Map(site.walls.map((wall) => [wall, wall]));
  function cut(wall: Wall, drawn: DrawnPiece): boolean {
    const kind = openingKindOf(drawn);
    const width = toMillimetre(Math.min(Math.max(drawn.width, NARROWEST_OPENING), lengthOf(wall)));
    const along = alongOf(wall, drawn.at);
    const fitted = withOpening(opened.get(wall) ?? wall, { id: newId(kind), kind, width, along });
    // One above another, it would be pushed along the wall.
    if (!fitted || Math.abs((fitted.openings.at(-1)?.along ?? 0) - along) >= width / 2) return false;
    opened.set(wall, fitted);
    return true;
  }
  for (const drawn of openings.toSorted((a, b) => a.elevation - b.elevation)) {
    const { at } = drawn;
    const [front, reach] = [heading(facingOf(drawn)), drawn.depth / 2 + 0.2];
    const walls = near([at], reach)
      .filter((wall) => Math.abs(dot(normalOf(wall), front)) > 0.95 && distanceTo(wall, at) < reach)
      .sort((a, b) => distanceTo(a, at) - distanceTo(b, at))
      .filter((wall, index) => index === 0 || (alongOf(wall, at) > 0 && alongOf(wall, at) < lengthOf(wall)));
    if (walls.filter((wall) => cut(wall, drawn)).length === 0) leaveOut("opening", drawn.name);
  }
  return { ...site, walls: [...opened.values()] };
}

/** A slit between two walls is closed, and a wider break becomes a doorway. */
function bridged(site: Site): Site {
  const newId = idMaker(site);
  const bridges = bridgesBetween(site.walls).map(({ from, to }): Wall => {
    const wall: Wall = {
      id: newId("wall"),
      kind: "wall",
      from: shifted(from),
      to: shifted(to),
      openings: [],
    };
    const [along, width] = [lengthOf(wall) / 2, lengthOf(wall) - 0.005].map(toMillimetre);
    return width < DOORWAY.least
      ? wall
      : { ...wall, openings: [{ id: newId("gap"), kind: "gap", along, width }] };
  });
  return { ...site, walls: joined([...site.walls, ...bridges]) };
}

/** Each room has the name that it was drawn with, or none. Its kind comes from that, or else from its furniture. */
function withRoomsNamed(site: Site): Site {
  const contents = groupBy(site.furniture, ({ at }) => roomAt(site, at));
  const rooms: Room[] = [];
  for (const room of site.rooms) {
    const kind = roomKindOf(room.name, contents.get(room)?.map((piece) => piece.kind) ?? []);
    const name = freeRoomName(rooms, room.name || (kind ? ROOM_LABELS[kind] : "Room 1"));
    rooms.push({ ...room, name, kind: kind ?? room.kind });
  }
  return { ...site, rooms };
}

function importStorey(storey: Storey, name: string): ImportedLevel {
  const leftOut = [
    ...storey.hiddenLayers.map((name): LeftOut => ({ reason: "layer", name })),
    ...storey.unread,
  ];
  const leaveOut: LeaveOut = (reason, name) => leftOut.push({ reason, name });
  const walls = storey.walls.filter((wall) => lengthOf(wall) > 0).flatMap(straightened);
  const bare = addWalls({ id: "imported", name, rooms: [], walls: [], furniture: [] }, walls);
  const opened = withDrawnOpenings(bare, storey.openings, leaveOut);

  const drawn = drawnRooms(storey.rooms, walls);
  const kept = new Set(drawn.map((room) => room.drawn));
  for (const room of storey.rooms) if (!kept.has(room)) leaveOut("room", room.name);
  const foundRooms = drawn.length === 0 && opened.walls.length > 0;
  const walled = foundRooms ? bridged(opened) : opened;
  const newId = idMaker(walled);
  const rooms = (foundRooms ? roomsWithin(walled.walls) : drawn.map(({ outline }) => outline)).map(
    (outline, index): Room => ({
      id: newId("room"),
      name: drawn.at(index)?.drawn.name ?? "",
      kind: "living-room",
      outline,
    }),
  );

  const names = new Map<Piece, string>();
  for (const each of storey.furniture) {
    const piece = pieceOf(each, newId);
    if (typeof piece === "string") leaveOut(piece, each.name);
    else names.set(piece, each.name);
  }
  const named = withRoomsNamed({ ...walled, rooms, furniture: [...names.keys()] });
  const overlaps = overlappingRooms(named);
  const site = tidied(
    overlaps.reduce((next, [small, large]) => carved(next, large.id, small.outline), named),
  );

  const now = new Map([...site.rooms, ...site.furniture].map((thing) => [thing.id, thing]));
  const larger = [...new Set(overlaps.map(([, large]) => large))];
  for (const { id, name } of larger) if (!now.has(id)) leaveOut("room", name);
  for (const [{ id }, name] of names) if (!now.has(id)) leaveOut("stacked", name);
  return {
    name: storey.name,
    isSelected: storey.isSelected,
    site,
    foundRooms,
    leftOut,
    moved: [...names].flatMap(([piece, name]) => ((now.get(piece.id) ?? piece) === piece ? [] : name)),
    trimmed: larger.flatMap(({ id, name }) => (now.has(id) ? name : [])),
  };
}

/** The storeys that have a room, or walls that close one off. */
export function importSweetHome(bytes: Uint8Array, fileName: string): ImportedLevel[] {
  const storeys = storeysOf(readSweetHome(bytes, fileName)).filter((storey) => !isEmpty(storey));
  const home = fileName.replace(/\.sh3d$/i, "");
  const levels = storeys.map((storey) => {
    for (const what of ["walls", "rooms", "openings", "furniture"] as const)
      refuseTooMany(storey[what].length, what, fileName);
    return importStorey(storey, storeys.length > 1 && storey.name ? `${home}, ${storey.name}` : home);
  });
  const hasRoom = ({ site }: ImportedLevel) => site.rooms.length > 0;
  if (!levels.some(hasRoom))
    throw new Refusal(
      `“${fileName}” has no rooms, nor walls that make one. Draw them in Sweet Home 3D, or draw the plan here.`,
    );
  const roomless = levels.flatMap((level): LeftOut[] =>
    hasRoom(level) ? [] : [{ reason: "level", name: level.name }],
  );
  return levels.filter(hasRoom).map((level) => ({ ...level, leftOut: [...roomless, ...level.leftOut] }));
}
