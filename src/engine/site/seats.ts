// One spot, as several people use it: the sides of a bed, the seats of a sofa, and the floor beside whoever is on it.
import { memoised } from "../maps";
import { footprintOf } from "./furniture";
import { moved } from "./geometry";
import type { Piece, Site } from "./site";
import type { Rest, Spot } from "./spots";

const SHOULDERS_METRES = 0.66;
const TO_THE_FOOT_METRES = 0.72;

const bases = new WeakMap<Spot, Spot>();

/** The spot that the site offers, of which this is a variant. */
export const baseOf = (spot: Spot): Spot => bases.get(spot) ?? spot;

function variantOf(base: Spot, changes: Partial<Spot>): Spot {
  const spot = { ...base, ...changes };
  bases.set(spot, base);
  return spot;
}

/** How many can lie or sit on it: two at most, so that a sofa keeps its middle for a pet. */
export function seatCount(piece: Piece): number {
  return footprintOf(piece).width >= 2 * SHOULDERS_METRES ? 2 : 1;
}

/** `perch` is where a pet can be while all the seats are taken. */
type Seats = { seats: Spot[]; perch?: Spot };

function seatsOn(piece: Piece | undefined, spot: Spot): Seats {
  const { rest } = spot;
  if (!piece || !rest) return { seats: [] };
  const on = (at: Rest["at"]) => variantOf(spot, { rest: { ...rest, at }, isKept: true });
  if (seatCount(piece) === 1) return { seats: [on(rest.at)] };
  const across = { x: -rest.facing.y, y: rest.facing.x };
  const metres = footprintOf(piece).width / (rest.lying ? 4.2 : 3.6);
  return {
    seats: [1, -1].map((side) => on(moved(rest.at, across, side * metres))),
    perch: on(moved(rest.at, rest.facing, rest.lying ? TO_THE_FOOT_METRES : 0)),
  };
}

export const seatsOf = memoised((site: Site) => {
  const pieces = new Map<string | undefined, Piece>(site.furniture.map((piece) => [piece.id, piece]));
  return memoised((spot: Spot) => seatsOn(pieces.get(spot.piece), spot));
});

/** The floor there, for someone who neither sits on the furniture nor uses it. */
export const floorAt = memoised((spot: Spot) => variantOf(spot, { rest: undefined, piece: undefined }));
