import { getOrInsert, groupBy, memoised } from "../../maps";
import { distance, heading, type Point } from "../../site/geometry";
import { type Route, Router } from "../../site/routes";
import { isIndoors, type Piece, roomAt, type Site } from "../../site/site";
import { restOn, type Spot, spotsOf } from "../../site/spots";
import { standInsFor } from "../../site/stand-ins";

/** Indexes into a wayfinder's routes and spots. */
export type Way = { route: number; spot: number };

/** A place that only the spot with this index offers. */
export function exactly(spot: number): string {
  return `spot ${spot}`;
}

const byPlaceOf = memoised((spots: Spot[]) => groupBy(spots.keys(), (index): string => spots[index].place));

/**
 * Indexes of the spots for a kind of place, in order of preference: the subject's own, in its room, anywhere, and then
 * those that stand in for it. Neither a bed nor a stand-in is ever out of doors.
 */
export function spotsFor(site: Site, spots: Spot[], place: string, subject: Piece | undefined): number[][] {
  const exact = /^spot (\d+)$/.exec(place)?.[1];
  const offering = (kind: string) => byPlaceOf(spots).get(kind) ?? [];
  const indoors = (kind: string) =>
    offering(kind).filter((index) => isIndoors(roomAt(site, spots[index].at)));
  // She keeps to one bed, the first that she can reach, even when another is nearer.
  const isBed = place === "bed";
  const own =
    exact === undefined
      ? (isBed ? indoors : offering)(place)
      : [Number(exact)].filter((index) => index < spots.length);
  return [own, ...standInsFor(place).map(indoors)].flatMap((all) => ranked(site, spots, all, subject, isBed));
}

function ranked(
  site: Site,
  spots: Spot[],
  all: number[],
  subject: Piece | undefined,
  keepsToOne: boolean,
): number[][] {
  const anywhere = keepsToOne ? all.map((index) => [index]) : [all];
  if (!subject) return anywhere;
  const room = roomAt(site, subject.at)?.id;
  return [
    all.filter((index) => spots[index].piece === subject.id),
    all.filter((index) => spots[index].room === room),
    ...anywhere,
  ];
}

/** Where something is that is, or is on, a piece of furniture. */
export function spotOn(site: Site, piece: Piece): Spot {
  const room = roomAt(site, piece.at)?.id;
  return { place: "here", at: piece.at, facing: heading(piece.facing), room, rest: restOn(piece) };
}

type Found = { route: Route; spot: number } | undefined;

/** By the subject's furniture, the place, and the spot that she starts from. */
type Ways = Map<Piece | undefined, Map<string, Map<number, Found>>>;

/** What holds for every run on a site: its spots, and the ways and rooms that have been looked up. */
type SiteLookups = {
  offered: Spot[];
  router: Router;
  ways: Ways;
  rooms: WeakMap<Point, string>;
};

const lookupsOf = memoised(
  (site: Site): SiteLookups => ({
    offered: spotsOf(site),
    router: new Router(site),
    ways: new Map(),
    rooms: new WeakMap(),
  }),
);

/** Turns a kind of place into a spot and the way there. Each answer is worked out once for a site. */
export class Wayfinder {
  readonly spots: Spot[];
  readonly routes: Route[] = [];
  readonly #lookups: SiteLookups;
  /** From spots beyond those that the site offers, which are this run's own. */
  readonly #ownWays: Ways = new Map();
  readonly #taken = new Map<Found, Way>();

  constructor(private readonly site: Site) {
    this.#lookups = lookupsOf(site);
    this.spots = [...this.#lookups.offered];
  }

  /** Where someone based at this kind of place starts. */
  firstSpot(place: string, subject: Piece | undefined): number | undefined {
    const { offered } = this.#lookups;
    return spotsFor(this.site, offered, place, subject).flat()[0] ?? (offered.length > 0 ? 0 : undefined);
  }

  /** The id of the room that the spot is really in, or "". */
  roomOf(spot: number): string {
    const [{ at }, { rooms }] = [this.spots[spot], this.#lookups];
    return getOrInsert(rooms, at, () => roomAt(this.site, at)?.id ?? "");
  }

  /** To the subject's own such place if it has one that can be reached, or else to the nearest. */
  way(from: number, place: string, subject: Piece | undefined): Way | undefined {
    const found = this.#find(from, place, subject);
    if (found && !this.#taken.has(found))
      this.#taken.set(found, { route: this.routes.push(found.route) - 1, spot: found.spot });
    return this.#taken.get(found);
  }

  #find(from: number, place: string, subject: Piece | undefined): Found {
    const { offered } = this.#lookups;
    const ways = from < offered.length ? this.#lookups.ways : this.#ownWays;
    const known = ways.get(subject)?.get(place);
    if (known?.has(from)) return known.get(from);
    let found: Found;
    for (const spots of spotsFor(this.site, offered, place, subject)) found ??= this.#nearest(from, spots);
    // Back from an outing, she comes in even for a task that has no place.
    if (!found && this.spots[from].place === "outside" && place !== "room")
      found = this.#find(from, "room", subject);
    ways.set(subject, (ways.get(subject) ?? new Map()).set(place, (known ?? new Map()).set(from, found)));
    return found;
  }

  #nearest(from: number, spots: number[]): Found {
    const start = this.spots[from].at;
    const asTheCrowFlies = (spot: number) => distance(start, this.spots[spot].at);
    let best: Found;
    for (const spot of spots.toSorted((a, b) => asTheCrowFlies(a) - asTheCrowFlies(b))) {
      if (best && asTheCrowFlies(spot) >= best.route.metres) break;
      const route = this.#lookups.router.route(start, this.spots[spot].at);
      if (route && (!best || route.metres < best.route.metres)) best = { route, spot };
    }
    return best;
  }
}
