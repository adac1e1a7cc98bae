// The nearest place where a piece of furniture is clear of everything.
import { clashes, type Solid, solidOf, solidsNear } from "../clashes";
import { footprintOf } from "../furniture";
import {
  axesOf,
  type Box,
  cornersOf,
  depthOfOverlap,
  distance,
  grown,
  moved,
  onBox,
  type Point,
  reachOf,
} from "../geometry";
import { pointsIn } from "../outlines";
import { between, dot, shifted, toMillimetre } from "../segments";
import { type Piece, type Room, roomAt, type Site } from "../site";

const GAP = 0.01;

/** A piece that is put down is moved no further than this to make it fit. */
const FURTHEST_METRES = 1.5;

/** How far along an axis the box must go to stand against one side of the other, and against the opposite side. */
function contacts(box: Box, other: Box, axis: Point): number[] {
  const [apart, reach] = [
    dot(between(box.centre, other.centre), axis),
    reachOf(box, axis) + reachOf(other, axis),
  ];
  return [apart - reach - GAP, apart + reach + GAP];
}

/**
 * It keeps the way that it faces. Undefined if it fits nowhere in the room, which may be none: the open ground.
 * `solidsWithin` gives what it must keep out of, within the bounds of some points.
 */
export function freePlace(
  site: Site,
  piece: Piece,
  room: Room | undefined,
  solidsWithin: (points: Point[]) => Solid[],
  searchedMetres = FURTHEST_METRES,
): Point | undefined {
  const box = footprintOf(piece);
  const isFree = (centre: Point) => {
    if (roomAt(site, centre) !== room) return false;
    const there = { ...box, centre };
    return solidsWithin(cornersOf(there)).every((solid) => depthOfOverlap(there, solid.box) < GAP / 2);
  };
  const floor = room ? pointsIn(room.outline) : [];
  const nearestFirst = (points: Point[]) =>
    points.sort((a, b) => distance(a, piece.at) - distance(b, piece.at));
  // It comes to rest against something near itself or, if it has been left outside, near the closest floor of its room.
  const ends = [piece.at, ...nearestFirst(floor).slice(0, 1)];
  const solids = solidsWithin(ends.flatMap((centre) => cornersOf(grown({ ...box, centre }, searchedMetres))));
  const [across, ahead] = axesOf(box).map((axis) => [
    ...new Set([0, ...solids.flatMap((solid) => contacts(box, solid.box, axis).map(toMillimetre))]),
  ]);
  const nearest = nearestFirst([
    ...across.flatMap((x) => ahead.map((y) => onBox(box, x, y))),
    // Straight out of whatever slants.
    ...solids.flatMap((solid) =>
      axesOf(solid.box).flatMap((axis) =>
        contacts(box, solid.box, axis).map((by) => moved(piece.at, axis, by)),
      ),
    ),
    ...floor,
  ]).find(isFree);
  return nearest && shifted(nearest);
}

/**
 * Moves each of these pieces in turn out of any wall and, unless `wallsOnly`, out of doorways and other furniture.
 * Where that takes more than `metres`, it only leaves the walls, or else stays.
 */
export function standClear(
  site: Site,
  ids: readonly string[],
  { wallsOnly = false, metres = FURTHEST_METRES } = {},
): Site {
  const pieces = new Map(site.furniture.map((piece) => [piece.id, piece]));
  // The site's index has each piece where it began, so it is searched more widely and asked where they are now.
  const solidsWithin = (piece: Piece, points: Point[]) =>
    solidsNear(site, piece, points, metres).map((solid) =>
      solid.piece ? solidOf(pieces.get(solid.piece.id) ?? solid.piece) : solid,
    );
  function placeFor(piece: Piece, counts: (solid: Solid) => boolean): Point | undefined {
    const solids = (points: Point[]) => solidsWithin(piece, points).filter(counts);
    if (!solids(cornersOf(footprintOf(piece))).some((solid) => clashes(piece, solid))) return piece.at;
    const at = freePlace(site, piece, roomAt(site, piece.at), solids, metres);
    return at && distance(at, piece.at) <= metres ? at : undefined;
  }
  for (const piece of ids.flatMap((id) => pieces.get(id) ?? [])) {
    const at = (!wallsOnly && placeFor(piece, () => true)) || placeFor(piece, ({ kind }) => kind === "wall");
    if (at && at !== piece.at) pieces.set(piece.id, { ...piece, at });
  }
  return { ...site, furniture: [...pieces.values()] };
}
