// Which side of which bed, and which seats, are whose.
import { memoised } from "../../maps";
import { distance } from "../../site/geometry";
import { Router } from "../../site/routes";
import { seatCount, seatsOf } from "../../site/seats";
import type { Site } from "../../site/site";
import { type Spot, spotsOf } from "../../site/spots";
import { addTo, indexOfLargest } from "../../stats/summary";
import type { CastMember } from "../scenario/scenario";
import { spotsFor } from "../space/wayfinder";
import { isDweller } from "./household";

const HANDY_METRES = 8;

export const OWNED_PLACES = ["bed", "sofa", "chair", "dining-chair"] as const;

/** Whether a spot can be walked to from the hall. */
export const reachedIn = memoised((site: Site) => {
  const spots = spotsOf(site);
  const start = ["corridor", "room"].flatMap((place) => spotsFor(site, spots, place, undefined).flat()).at(0);
  const isReached = new Router(site).reachFrom(spots[start ?? 0].at);
  const reached = new Set(spots.filter(({ at }) => isReached(at)));
  return (spot: Spot) => reached.has(spot);
});

/**
 * For each of the cast, by kind of place. What she was given comes first. Then residents, and after them partners, take
 * what is left: a partner the other side of a bed, and a resident an empty one while there is any.
 */
export function ownSeats(site: Site, cast: readonly CastMember[]): Map<string, Spot>[] {
  const [offered, seatsAt, isReached] = [spotsOf(site), seatsOf(site), reachedIn(site)];
  const owned = cast.map(() => new Map<string, Spot>());
  const inTurn = [...cast.keys()]
    .filter((member) => isDweller(cast[member]))
    .sort((a, b) => Number(cast[a].role === "partner") - Number(cast[b].role === "partner"));
  for (const place of OWNED_PLACES) {
    const spots = spotsFor(site, offered, place, undefined)
      .flatMap((indexes) => indexes.map((index) => offered[index]))
      .filter((spot) => spot.place === place && isReached(spot));
    const sitters = new Map<Spot, number>();
    const taken = (spot: Spot) => sitters.get(spot) ?? 0;
    const hasRoom = (spot: Spot) => taken(spot) < seatsAt(spot).seats.length;
    const give = (member: number, spot: Spot | undefined) => {
      if (!spot) return;
      owned[member].set(place, seatsAt(spot).seats[taken(spot)]);
      addTo(sitters, spot);
    };
    for (const [member, { places = [] }] of cast.entries()) {
      const given = places.find((each) => each.place === place)?.piece;
      if (!isDweller(cast[member]) || given === undefined) continue;
      give(
        member,
        spots.find((spot) => spot.piece === given && hasRoom(spot)),
      );
    }
    for (const member of inTurn.filter((each) => !owned[each].has(place))) {
      const shares = cast[member].role === "partner" || place !== "bed";
      const bed = owned[member].get("bed")?.at;
      const nearest = bed && spots[indexOfLargest(spots.map(({ at }) => -distance(at, bed)))];
      // In a building with a sitting room to each wing, she sits in her own wing.
      const isHandy = ({ at }: Spot) => !nearest || distance(at, nearest.at) < HANDY_METRES;
      const free = spots.filter((spot) => hasRoom(spot) && isHandy(spot));
      give(member, free.find((spot) => taken(spot) > 0 === shares) ?? free.at(0));
    }
  }
  return owned;
}

/** The cast, with a piece of furniture given to one of them. If it was full, the last who had been given it makes way. */
export function givenSeat(
  site: Site,
  cast: readonly CastMember[],
  member: CastMember,
  place: string,
  piece: string,
): CastMember[] {
  const rest = ({ places = [] }: CastMember) => places.filter((each) => each.place !== place);
  const room = site.furniture.flatMap((each) => (each.id === piece ? seatCount(each) : [])).at(0) ?? 0;
  const ousted = cast
    .filter(
      (other) =>
        other !== member && other.places?.some((each) => each.place === place && each.piece === piece),
    )
    .slice(room - 1);
  return cast.map((each) => {
    if (each === member) return { ...each, places: [...rest(each), { place, piece }] };
    return ousted.includes(each) ? { ...each, places: rest(each) } : each;
  });
}
