// Where each one goes for a kind of place, in a home that she shares.
import { getOrInsert } from "../../maps";
import { distance } from "../../site/geometry";
import { baseOf, floorAt, seatsOf } from "../../site/seats";
import type { Piece, Site } from "../../site/site";
import { type Spot, spotsOf } from "../../site/spots";
import type { CastMember } from "../scenario/scenario";
import { ownFurnitureOf } from "../space/ground";
import { spotsFor } from "../space/wayfinder";
import type { Bathrooms } from "./bathrooms";
import { isPet } from "./household";
import { ownSeats, reachedIn } from "./own-seats";

export class Seating {
  readonly #own: Map<string, Spot>[];
  readonly #given: Map<string, Piece | undefined>[];
  readonly #seatsAt: ReturnType<typeof seatsOf>;
  readonly #owned: Set<Spot>;
  /** A seat is hers from choosing it until she has arrived somewhere else. */
  readonly #sitters = new Map<Spot, number>();
  readonly #held: Spot[][];
  readonly #ranked = new Map<Piece | undefined, Map<string, Map<Spot, Spot[]>>>();

  constructor(
    private readonly site: Site,
    private readonly cast: readonly CastMember[],
    private readonly bathrooms: Bathrooms,
  ) {
    this.#own = ownSeats(site, cast);
    this.#given = cast.map((member) => ownFurnitureOf(member, site));
    this.#owned = new Set(this.#own.flatMap((seats) => [...seats.values()]));
    this.#seatsAt = seatsOf(site);
    this.#held = cast.map(() => []);
  }

  /** `near` is furniture whose room she would rather be in. Undefined if the home has no such place. */
  choose(member: number, place: string, from: Spot, near?: Piece): Spot | undefined {
    const spots = this.#spotsFor(place, baseOf(from), this.#given[member].get(place) ?? near);
    const [first] = spots;
    if (!first || place.startsWith("spot ")) return first;
    const chosen = isPet(this.cast[member])
      ? this.#forPet(member, spots)
      : this.#forPerson(member, place, spots);
    if (chosen?.isKept) {
      this.#sitters.set(chosen, member);
      this.#held[member].push(chosen);
    }
    return chosen;
  }

  arrived(member: number, at: Spot): void {
    for (const seat of this.#held[member]) if (seat !== at) this.#sitters.delete(seat);
    this.#held[member] = at.isKept ? [at] : [];
  }

  #isFree(seat: Spot, member: number): boolean {
    return (this.#sitters.get(seat) ?? member) === member;
  }

  #forPerson(member: number, place: string, spots: Spot[]): Spot {
    const [first] = spots;
    if (!first.rest || this.bathrooms.lockOf(first) !== undefined) {
      // She goes to another bathroom if one is free, but does not wash at the kitchen sink.
      return spots.find((spot) => spot.place === first.place && this.bathrooms.isFree(spot, member)) ?? first;
    }
    const own = this.#own[member].get(place);
    if (own && this.#isFree(own, member)) return own;
    // Another's chair is borrowed if there is no other, but never another's bed.
    let borrowed: Spot | undefined;
    for (const spot of spots) {
      if (spot.place === "bed" && first.place !== "bed") continue;
      for (const seat of this.#seatsAt(spot).seats) {
        if (!this.#isFree(seat, member)) continue;
        if (!this.#owned.has(seat) || this.#own[member].get(seat.place) === seat) return seat;
        if (seat.place !== "bed") borrowed ??= seat;
      }
    }
    return borrowed ?? floorAt(first);
  }

  #forPet(member: number, spots: Spot[]): Spot | undefined {
    const allowed = spots.filter((spot) => this.bathrooms.lockOf(spot) === undefined);
    const perch = allowed.at(0) && this.#seatsAt(allowed[0]).perch;
    return perch && this.#isFree(perch, member) ? perch : allowed.at(0) && floorAt(allowed[0]);
  }

  /** Those that can be reached, in the site's order of preference, and then by how near they are. */
  #spotsFor(place: string, from: Spot, near: Piece | undefined): Spot[] {
    const known = getOrInsert(
      getOrInsert(this.#ranked, near, () => new Map()),
      place,
      () => new Map(),
    );
    return getOrInsert(known, from, () => {
      const offered = spotsOf(this.site);
      const ranks = spotsFor(this.site, offered, place, near).flatMap((indexes) =>
        indexes
          .map((index) => offered[index])
          .sort((a, b) => distance(from.at, a.at) - distance(from.at, b.at)),
      );
      const spots = [...new Set(ranks)].filter(reachedIn(this.site));
      // Back from an outing, she comes in even for a task that has no place.
      return spots.length === 0 && from.place === "outside" && place !== "room"
        ? this.#spotsFor("room", from, near)
        : spots;
    });
  }
}
