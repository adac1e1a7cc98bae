import { distance, heading } from "../site/geometry";
import { type Route, Router } from "../site/routes";
import { type Piece, roomAt, type Site } from "../site/site";
import { restOn, type Spot, spotsOf } from "../site/spots";

/** Indexes into a wayfinder's routes and spots. */
export type Way = { route: number; spot: number };

/** A place that only the spot with this index offers. */
export function exactly(spot: number): string {
  return `spot ${spot}`;
}

/** Indexes of the spots for a kind of place, in order of preference: the subject's own, in its room, anywhere. */
export function spotsFor(site: Site, spots: Spot[], place: string, subject: Piece | undefined): number[][] {
  const all = spots.flatMap((spot, index) => (spot.place === place || exactly(index) === place ? index : []));
  if (!subject) return [all];
  const room = roomAt(site, subject.at)?.id;
  return [
    all.filter((index) => spots[index].piece === subject.id),
    all.filter((index) => spots[index].room === room),
    all,
  ];
}

/** Where something is that is, or is on, a piece of furniture. */
export function spotOn(site: Site, piece: Piece): Spot {
  const room = roomAt(site, piece.at)?.id;
  return { place: "here", at: piece.at, facing: heading(piece.facing), room, rest: restOn(piece) };
}

/** Turns a kind of place into a spot and the way there. Each answer is worked out once. */
export class Wayfinder {
  readonly spots: Spot[];
  readonly routes: Route[] = [];
  readonly #offered: Spot[];
  readonly #router: Router;
  readonly #ways = new Map<string, Way | undefined>();

  constructor(private readonly site: Site) {
    this.#offered = spotsOf(site);
    this.spots = [...this.#offered];
    this.#router = new Router(site);
  }

  /** Where someone based at this kind of place starts. */
  firstSpot(place: string, subject: Piece | undefined): number | undefined {
    return (
      spotsFor(this.site, this.#offered, place, subject).flat()[0] ??
      (this.#offered.length > 0 ? 0 : undefined)
    );
  }

  /** To the subject's own such place if it has one that can be reached, or else to the nearest. */
  way(from: number, place: string, subject: Piece | undefined): Way | undefined {
    const key = `${from} ${place} ${subject?.id}`;
    if (!this.#ways.has(key)) {
      let way: Way | undefined;
      for (const spots of spotsFor(this.site, this.#offered, place, subject))
        way ??= this.#nearest(from, spots);
      this.#ways.set(key, way);
    }
    return this.#ways.get(key);
  }

  #nearest(from: number, spots: number[]): Way | undefined {
    const start = this.spots[from].at;
    const asTheCrowFlies = (spot: number) => distance(start, this.spots[spot].at);
    let best: { route: Route; spot: number } | undefined;
    for (const spot of spots.toSorted((a, b) => asTheCrowFlies(a) - asTheCrowFlies(b))) {
      if (best && asTheCrowFlies(spot) >= best.route.metres) break;
      const route = this.#router.route(start, this.spots[spot].at);
      if (route && (!best || route.metres < best.route.metres)) best = { route, spot };
    }
    return best && { route: this.routes.push(best.route) - 1, spot: best.spot };
  }
}
