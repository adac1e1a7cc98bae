import { memoised } from "../maps";
import { clearOf } from "./clear-way";
import { FURNITURE, footprintOf } from "./furniture";
import { direction, grown, heading, moved, onBox, type Point } from "./geometry";
import { boxOfOpening, CLEARANCE, obstaclesOf } from "./obstacles";
import { middleOf } from "./outlines";
import type { Place } from "./places";
import { isIndoors, type Piece, roomAt, type Site, type Wall } from "./site";

/** Where the hips of someone sitting or lying on a piece of furniture are, and which way their legs point. */
export type Rest = { at: Point; facing: Point; height: number; lying: boolean };

/** One place to stand. */
export type Spot = {
  place: Place;
  at: Point;
  facing: Point;
  /** The id of the room it belongs to: the corridor outside a door belongs to the room behind the door. */
  room: string | undefined;
  /** The id of the furniture that offers it. */
  piece?: string;
  rest?: Rest;
  /** The seat is kept for whoever is making for it, so she has it wherever she stands to get on to it. */
  isKept?: boolean;
};

const ARMS_LENGTH = 0.3;

export function restOn(piece: Piece): Rest | undefined {
  const { rest } = FURNITURE[piece.kind];
  const box = footprintOf(piece);
  return (
    rest && { at: onBox(box, 0, rest.ahead), facing: box.front, height: rest.height, lying: !!rest.lying }
  );
}

/** Nothing is used through a wall. If one is in the way, a bed or a table is used from its other side. */
function furnitureSpots(site: Site, piece: Piece, isOpen: (from: Point, to: Point) => boolean): Spot[] {
  const box = footprintOf(piece);
  const room = roomAt(site, piece.at);
  return FURNITURE[piece.kind].offers.flatMap(({ place, stand, face = [0, 0] }) => {
    const [across, ahead] = stand ?? [0, box.depth / 2 + ARMS_LENGTH];
    const aside = across + (Math.sign(across) * (box.width - FURNITURE[piece.kind].size[0])) / 2;
    const opposite = onBox(box, -aside, !stand && FURNITURE[piece.kind].freestanding ? -ahead : ahead);
    const at = [onBox(box, aside, ahead), opposite].find((each) => isOpen(piece.at, each));
    if (!at) return [];
    const facing = direction(at, onBox(box, ...face));
    const spot: Spot = { place, at, facing, room: room?.id, piece: piece.id };
    // A visitor to the bedside does not get into the bed.
    if (place !== "bedside" && place !== "bed-foot") spot.rest = restOn(piece);
    return place === "hand-rub" && room?.kind === "corridor"
      ? [spot, { ...spot, place: "hand-rub-outside" }]
      : spot;
  });
}

function openingSpots(site: Site, wall: Wall): Spot[] {
  return wall.openings.flatMap((opening) =>
    [1, -1].flatMap((side) => {
      const box = boxOfOpening(wall, opening);
      const inside = (metres: number) => onBox(box, side * metres, 0);
      const room = roomAt(site, inside(0.3));
      const beyond = roomAt(site, inside(-0.3));
      if (!room || !isIndoors(room)) return [];
      const inwards = direction(box.centre, inside(1));
      const outwards = direction(box.centre, inside(-1));
      const spot = (place: Place, metres: number, facing: Point): Spot => ({
        place,
        at: inside(metres),
        facing,
        room: room.id,
      });
      if (opening.kind === "window") return [spot("window", 0.45, outwards)];
      const spots = [spot("doorway", 0.5, outwards), spot("room", 1.1, inwards)];
      if (beyond?.kind === "corridor") spots.push(spot("corridor", -1.1, inwards));
      if (!isIndoors(beyond)) spots.push(spot("outside", -1.4, outwards));
      return spots;
    }),
  );
}

/** The point itself if there is room to stand there, or else the nearest such point in the same room. */
function standingRoom(
  site: Site,
  isClear: (from: Point, to: Point) => boolean,
  wanted: Point,
): Point | undefined {
  const free = (point: Point) => isClear(point, point);
  if (free(wanted)) return wanted;
  const room = roomAt(site, wanted);
  for (let ring = 1; ring <= 10; ring++) {
    for (let degrees = 0; degrees < 360; degrees += 30) {
      const point = moved(wanted, heading(degrees), ring / 10);
      if (free(point) && roomAt(site, point) === room) return point;
    }
  }
  return undefined;
}

/** Every place that a site offers. One that is buried in furniture is left out. There is always one at least. */
export const spotsOf = memoised((site: Site): Spot[] => {
  const isClear = clearOf(obstaclesOf(site).map((box) => grown(box, CLEARANCE + 0.01)));
  const isOpen = clearOf(obstaclesOf({ ...site, furniture: [] }));
  const spots = [
    ...site.furniture.flatMap((piece) => furnitureSpots(site, piece, isOpen)),
    ...site.walls.flatMap((wall) => openingSpots(site, wall)),
  ].flatMap((spot) => {
    const at = standingRoom(site, isClear, spot.at);
    return at ? { ...spot, at } : [];
  });
  const [{ id, outline }] = site.rooms;
  return spots.length > 0 ? spots : [{ place: "room", at: middleOf(outline), facing: heading(0), room: id }];
});
