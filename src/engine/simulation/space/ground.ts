import { getOrInsert } from "../../maps";
import { Refusal } from "../../refusal";
import { distance, type Point } from "../../site/geometry";
import type { Route } from "../../site/routes";
import { sightOn } from "../../site/sight";
import type { Piece, Site } from "../../site/site";
import type { Spot } from "../../site/spots";
import { type Frame, LOCATION } from "../../world/frames";
import type { Space } from "../../world/space";
import type { World } from "../../world/world";
import { HELD_BY } from "../scenario/object-kinds";
import type { CastMember, Figure, WorldObject } from "../scenario/scenario";
import { pointAlong } from "../trace/moment";
import { BodyRecorder } from "../trace/recorder";
import { Traffic, type Walk, type Walker, walkMs } from "./traffic";
import { kindOfPlace, spotOfVisit } from "./visit-places";
import { exactly, spotOn, type Way, Wayfinder } from "./wayfinder";

type Standing = {
  /** Where it last arrived. */
  spot: Spot;
  /** The walks that it has yet to finish, in order. */
  legs: Walk[];
  piece?: Piece;
  /** Her own furniture, by the kind of place. */
  own?: Map<string, Piece | undefined>;
  walker?: Walker;
  recorder?: BodyRecorder;
};

/** A walk to a kind of place, where she is wanted after `dueInMs`. Her own furniture comes first, and then the subject's. */
type Trip = { place: string; dueInMs: number; subject?: Frame };

const DOG = { metresPerSecond: 4, radius: 0.45 };
const PERSONS_RADIUS = 0.25;
/** Someone who is hemmed in waits for the others to move, but not for ever. */
const [TRIES_AGAIN_MS, PATIENCE_MS] = [2000, 30_000];

export function ownFurnitureOf(
  { places = [] }: CastMember,
  { furniture }: Site,
): Map<string, Piece | undefined> {
  return new Map(places.map(({ place, piece }) => [place, furniture.find(({ id }) => id === piece)]));
}

/** Where everything is on the site, and the physics of getting about it and of seeing across it. */
export class Ground implements Space {
  readonly wayfinder: Wayfinder;
  readonly bodies: BodyRecorder[] = [];
  /** Those that were walked. */
  readonly routes: Route[] = [];
  readonly #traffic: Traffic;
  readonly #offered: Spot[];
  readonly #spotIndexes: Map<Spot, number>;
  readonly #routeIndexes = new Map<Route, number>();
  readonly #frames = new Map<Walker, Frame>();
  readonly #standing = new Map<Frame, Standing>();
  readonly #byName = new Map<unknown, Standing>();
  readonly #isClear: (from: Point, to: Point) => boolean;
  readonly #fixtures: Frame[] = [];
  readonly #movables: Frame[] = [];
  readonly #fixturesSeenFrom = new Map<Point, Frame[]>();

  constructor(
    private readonly site: Site,
    private readonly count: () => void,
    private readonly nowMs: () => number,
  ) {
    this.wayfinder = new Wayfinder(site);
    this.#offered = [...this.wayfinder.spots];
    this.#spotIndexes = new Map(this.#offered.map((spot, index) => [spot, index]));
    this.#traffic = new Traffic(site, nowMs);
    this.#isClear = sightOn(site);
  }

  placeObject(frame: Frame, object: WorldObject): void {
    const piece = this.site.furniture.find(({ id }) => id === object.at);
    if (!piece) throw new Refusal(`“${object.name}” is on furniture that is no longer in the site. Move it.`);
    const beside =
      object.figure === "dog" ? this.#offered.find((spot) => spot.piece === piece.id) : undefined;
    const walker = beside && this.#traffic.add(DOG, beside);
    this.#stand(frame, object, {
      spot: walker?.beside?.spot ?? beside ?? spotOn(this.site, piece),
      piece,
      walker,
    });
    (walker || frame.get(HELD_BY) !== undefined ? this.#movables : this.#fixtures).push(frame);
  }

  placeMember(frame: Frame, member: CastMember, firstSubject: Frame | undefined): void {
    const own = ownFurnitureOf(member, this.site);
    const first = this.wayfinder.firstSpot(
      member.base,
      own.get(member.base) ?? (firstSubject && this.#standing.get(firstSubject)?.piece),
    );
    if (first === undefined) throw new Refusal(`“${this.site.name}” has no door or furniture to stand by.`);
    const pace = { metresPerSecond: member.metresPerSecond, radius: PERSONS_RADIUS };
    const walker = this.#traffic.add(pace, this.#offered[first]);
    this.#stand(frame, member, { spot: walker.beside?.spot ?? walker.used, own, walker });
    this.#movables.push(frame);
  }

  /** She leaves just in time, or as soon as she can if that is too late. Returns false if there is no way there. */
  walk(world: World, frame: Frame, trip: Trip, arrive: () => void): boolean {
    const { walker, own } = this.#standing.get(frame) as Standing;
    const way = walker && this.#wayFor(walker, trip, own);
    if (!way) return false;
    const [route, to] = [this.wayfinder.routes[way.route], this.wayfinder.spots[way.spot]];
    const leavesMs = world.nowMs + Math.max(0, trip.dueInMs - walkMs(walker, route));
    const moved = new Map<Walker, Spot>();
    const setOff = () => {
      const earliestMs = Math.max(leavesMs, world.nowMs);
      const insists = earliestMs >= leavesMs + PATIENCE_MS;
      const { asides, walk } = this.#traffic.walk(walker, route, to, earliestMs, insists);
      for (const aside of asides) {
        moved.set(aside.walker, aside.walker.used);
        this.#take(world, aside);
      }
      if (!walk) world.schedule("set off", TRIES_AGAIN_MS, setOff);
      this.#take(world, walk, leavesMs, () => {
        for (const [other, used] of moved) this.#take(world, this.#traffic.stepBack(other, used));
        arrive();
      });
    };
    // Until she leaves, others must be able to ask her to make way.
    if (leavesMs > world.nowMs && this.#traffic.walkers.length > 1)
      world.schedule("set off", leavesMs - world.nowMs, setOff);
    else setOff();
    return true;
  }

  #wayFor({ used }: Walker, { place, subject }: Trip, own: Standing["own"]): Way | undefined {
    const [from, kind] = [this.#spotIndex(used), kindOfPlace(place)];
    const bed = subject && this.#standing.get(subject)?.piece;
    const hers = place === kind ? own?.get(kind) : undefined;
    const spot = bed && !hers ? spotOfVisit(this.site, this.#offered, bed, place) : undefined;
    const ofVisit = spot === undefined ? undefined : this.wayfinder.way(from, exactly(spot), undefined);
    return ofVisit ?? this.wayfinder.way(from, kind, hers ?? bed);
  }

  /** With nothing to `arrive` for, it is a step out of someone's way, or back. */
  #take(world: World, walk: Walk | undefined, wantedMs = walk?.startMs ?? 0, arrive?: () => void): void {
    if (!walk) return;
    const { walker, route, spot, startMs, endMs } = walk;
    const frame = this.#frames.get(walker) as Frame;
    const standing = this.#standing.get(frame) as Standing;
    const heldMs = startMs - wantedMs;
    if (heldMs > 0 || spot !== (standing.legs.at(-1) ?? standing).spot)
      standing.recorder?.walks.append({
        ...{ heldMs, startMs, endMs },
        route: this.#routeIndex(route),
        spot: this.#spotIndex(spot),
        isAside: Number(!arrive),
      });
    standing.legs.push(walk);
    world.schedule("arrive", endMs - world.nowMs, () => {
      standing.legs.shift();
      this.#traffic.arrived(walker);
      standing.spot = spot;
      this.#locate(frame, spot);
      arrive?.();
    });
  }

  #spotIndex(spot: Spot): number {
    return getOrInsert(this.#spotIndexes, spot, () => this.wayfinder.spots.push(spot) - 1);
  }

  #routeIndex(route: Route): number {
    return getOrInsert(this.#routeIndexes, route, () => this.routes.push(route) - 1);
  }

  sightDistance(viewer: Frame, object: Frame): number | undefined {
    const [from, to] = [this.pointOf(viewer), this.pointOf(object)];
    return this.#isClear(from, to) ? distance(from, to) : undefined;
  }

  hears(): boolean {
    return true;
  }

  /** What stays put is sought once from each spot. */
  near(viewer: Frame): Frame[] {
    const from = this.pointOf(viewer);
    const fixtures =
      this.#fixturesSeenFrom.get(from) ??
      this.#fixtures.filter((each) => this.#isClear(from, this.pointOf(each)));
    if (this.#standing.get(viewer)?.legs.length === 0) this.#fixturesSeenFrom.set(from, fixtures);
    return [...fixtures, ...this.#movables];
  }

  /** Where it last arrived. */
  spotOf(frame: Frame): Spot {
    return (this.#standing.get(frame) as Standing).spot;
  }

  pointOf(frame: Frame): Point {
    const { spot, legs } = this.#byName.get(frame.get(HELD_BY)) ?? (this.#standing.get(frame) as Standing);
    const [leg] = legs;
    if (!leg || this.nowMs() <= leg.startMs) return spot.at;
    return pointAlong(leg.route, ((this.nowMs() - leg.startMs) / 1000) * leg.walker.metresPerSecond);
  }

  #stand(
    frame: Frame,
    { name, figure }: { name: string; figure?: Figure },
    start: Omit<Standing, "legs">,
  ): void {
    const recorder = figure && new BodyRecorder(frame.name, figure, this.#spotIndex(start.spot), this.count);
    if (start.walker) this.#frames.set(start.walker, frame);
    if (recorder) this.bodies.push(recorder);
    const standing = { ...start, legs: [], recorder };
    this.#standing.set(frame, standing);
    this.#byName.set(name, standing);
    this.#locate(frame, start.spot);
  }

  #locate(frame: Frame, spot: Spot): void {
    frame.set(LOCATION, this.wayfinder.roomOf(this.#spotIndex(spot)));
  }
}
