// Each level of a Sweet Home 3D file as a site.
import { Refusal } from "../../refusal";
import { idMaker } from "../../site/edit/ids";
import { freeRoomName } from "../../site/edit/rooms";
import { addWalls, NARROWEST_OPENING, placeOpening, withOpening, withWall } from "../../site/edit/walls";
import { FURNITURE } from "../../site/furniture";
import { distance, encloses, heading, moved, type Point } from "../../site/geometry";
import {
  alongOf,
  distanceTo,
  dot,
  lengthOf,
  midpointOf,
  normalOf,
  shifted,
  toMillimetre,
} from "../../site/segments";
import { type Opening, type Piece, ROOM_LABELS, type Room, type Site } from "../../site/site";
import { furnitureKindOf, roomKindOf } from "./names";
import { type DrawnPiece, type DrawnWall, type Level, readSweetHome } from "./read";
import { bridgesBetween, DOORWAY, drawnRooms, roomsWithin } from "./rooms";

export type ImportedLevel = {
  name: string;
  isSelected: boolean;
  site: Site;
  /** The file had no rooms on this level, so they were found from its walls. */
  foundRooms: boolean;
  /** The names of furniture that has no match or is off the floor, and of doors and windows that are in no wall. */
  leftOut: string[];
};

/** Furniture that is higher up is on a wall or on other furniture, and in nobody's way. */
const ON_THE_FLOOR = 0.5;

const DEGREES = 180 / Math.PI;

const facingOf = ({ angle }: DrawnPiece) => (((Math.round(-angle * DEGREES * 10) % 3600) + 3600) % 3600) / 10;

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

/** It goes through each wall that it lies along, since a thick wall is often drawn as two. */
function withDrawnOpening(site: Site, drawn: DrawnPiece): Site {
  const kind = openingKindOf(drawn);
  const front = heading(facingOf(drawn));
  return site.walls
    .filter(
      (wall) =>
        Math.abs(dot(normalOf(wall), front)) > 0.95 && distanceTo(wall, drawn.at) < drawn.depth / 2 + 0.2,
    )
    .sort((a, b) => distanceTo(a, drawn.at) - distanceTo(b, drawn.at))
    .filter(
      (wall, index) =>
        index === 0 || (alongOf(wall, drawn.at) > 0 && alongOf(wall, drawn.at) < lengthOf(wall)),
    )
    .reduce((next, wall) => {
      const width = toMillimetre(Math.min(Math.max(drawn.width, NARROWEST_OPENING), lengthOf(wall)));
      const opening = { id: idMaker(next)(kind), kind, width, along: alongOf(wall, drawn.at) };
      const fitted = withOpening(wall, opening);
      // One above another, it would be pushed along the wall.
      const isInPlace = Math.abs((fitted?.openings.at(-1)?.along ?? 0) - opening.along) < width / 2;
      return fitted && isInPlace ? withWall(next, fitted) : next;
    }, site);
}

function pieceOf(drawn: DrawnPiece, newId: (stem: string) => string): Piece | undefined {
  const kind = furnitureKindOf(drawn.name, drawn.catalogueId);
  if (!kind || drawn.elevation > ON_THE_FLOOR) return undefined;
  const [width, depth] = FURNITURE[kind].size;
  const near = (metres: number, usual: number) =>
    toMillimetre(Math.max(usual / 3, Math.min(usual * 2.5, metres)));
  const size: Piece["size"] = [near(drawn.width, width), near(drawn.depth, depth)];
  return { id: newId(kind), kind, at: shifted(drawn.at), facing: facingOf(drawn), size };
}

/** A slit between two walls is closed, and a wider break becomes a doorway. */
function bridged(site: Site): Site {
  return bridgesBetween(site.walls).reduce((next, bridge) => {
    const walled = addWalls(next, [bridge]);
    const width = toMillimetre(distance(bridge.from, bridge.to) - 0.005);
    const gap = { id: idMaker(walled)("gap"), kind: "gap" as const, width };
    return width < DOORWAY.least ? walled : (placeOpening(walled, gap, midpointOf(bridge), 0.02) ?? next);
  }, site);
}

function importLevel(level: Level, name: string): ImportedLevel {
  const walls = level.walls.filter((wall) => lengthOf(wall) > 0).flatMap(straightened);
  let site = addWalls({ id: "imported", name, rooms: [], walls: [], furniture: [] }, walls);
  const leftOut: string[] = [];
  const doorsFirst = level.openings.toSorted((a, b) => a.elevation - b.elevation);
  for (const drawn of doorsFirst) {
    const before = site;
    site = withDrawnOpening(site, drawn);
    if (site === before) leftOut.push(drawn.name);
  }

  let outlines: { name: string; outline: Point[] }[] = drawnRooms(level.rooms, walls);
  const foundRooms = outlines.length === 0 && site.walls.length > 0;
  if (foundRooms) {
    site = bridged(site);
    outlines = roomsWithin(site.walls).map((outline) => ({ name: "", outline }));
  }

  const newId = idMaker(site);
  const furniture = level.furniture.flatMap((drawn) => {
    const piece = pieceOf(drawn, newId);
    if (!piece) leftOut.push(drawn.name);
    return piece ?? [];
  });
  const rooms: Room[] = [];
  for (const { name, outline } of outlines) {
    const kind = roomKindOf(
      name,
      furniture.filter(({ at }) => encloses(outline, at)).map((piece) => piece.kind),
    );
    const wanted = name || (kind ? ROOM_LABELS[kind] : "Room 1");
    rooms.push({
      id: newId("room"),
      name: freeRoomName(rooms, wanted),
      kind: kind ?? "living-room",
      outline,
    });
  }
  return {
    name: level.name,
    isSelected: level.isSelected,
    site: { ...site, rooms, furniture },
    foundRooms,
    leftOut,
  };
}

/** The levels that have a room, or walls that close one off. */
export function importSweetHome(bytes: Uint8Array, fileName: string): ImportedLevel[] {
  const levels = readSweetHome(bytes, fileName);
  const home = fileName.replace(/\.sh3d$/i, "");
  const imported = levels
    .map((level) => importLevel(level, levels.length > 1 && level.name ? `${home}, ${level.name}` : home))
    .filter(({ site }) => site.rooms.length > 0);
  if (imported.length === 0)
    throw new Refusal(
      `“${fileName}” has no rooms, nor walls that make one. Draw them in Sweet Home 3D, or draw the plan here.`,
    );
  return imported;
}
