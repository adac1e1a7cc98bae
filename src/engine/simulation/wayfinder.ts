import { distance } from "../site/geometry";
import { type Route, Router } from "../site/routes";
import { type Piece, roomAt, type Site } from "../site/site";
import { type Spot, spotsOf } from "../site/spots";

/** Indexes into a wayfinder's routes and spots. */
export type Way = { route: number; spot: number };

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
    return this.#candidates(place, subject).flat()[0] ?? (this.#offered.length > 0 ? 0 : undefined);
  }

  /** To the subject's own such place if it has one that can be reached, or else to the nearest. */
  way(from: number, place: string, subject: Piece | undefined): Way | undefined {
    const key = `${from} ${place} ${subject?.id}`;
    if (!this.#ways.has(key)) {
      let way: Way | undefined;
      for (const spots of this.#candidates(place, subject)) way ??= this.#nearest(from, spots);
      this.#ways.set(key, way);
    }
    return this.#ways.get(key);
  }

  /** In order of preference: on the subject's furniture, in its room, anywhere. */
  #candidates(place: string, subject: Piece | undefined): number[][] {
    const all = this.#offered.flatMap((spot, index) => (spot.place === place ? index : []));
    if (!subject) return [all];
    const room = roomAt(this.site, subject.at)?.id;
    return [
      all.filter((index) => this.spots[index].piece === subject.id),
      all.filter((index) => this.spots[index].room === room),
      all,
    ];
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
