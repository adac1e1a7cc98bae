import { Refusal } from "../../refusal";
import { distance, type Point } from "../../site/geometry";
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
import { spotOn, type Way, Wayfinder } from "./wayfinder";

type Leg = Way & { startMs: number; endMs: number };

type Standing = {
  /** Where it last arrived. */
  spot: number;
  /** The walks that it has yet to finish, in order. */
  legs: Leg[];
  piece?: Piece;
  /** Her own furniture, by the kind of place. */
  own?: Map<string, Piece | undefined>;
  metresPerSecond: number;
  recorder?: BodyRecorder;
};

/** A walk to a kind of place, where she is wanted after `dueInMs`. Her own furniture comes first, and then the subject's. */
type Trip = { place: string; dueInMs: number; subject?: Frame };

const DOG_METRES_PER_SECOND = 4;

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
    this.#isClear = sightOn(site);
  }

  placeObject(frame: Frame, object: WorldObject): void {
    const piece = this.site.furniture.find(({ id }) => id === object.at);
    if (!piece) throw new Refusal(`“${object.name}” is on furniture that is no longer in the site. Move it.`);
    const { spots } = this.wayfinder;
    const beside = object.figure === "dog" ? spots.findIndex((spot) => spot.piece === piece.id) : -1;
    this.#stand(frame, object, {
      spot: beside < 0 ? spots.push(spotOn(this.site, piece)) - 1 : beside,
      piece,
      metresPerSecond: beside < 0 ? 0 : DOG_METRES_PER_SECOND,
    });
    (beside >= 0 || frame.get(HELD_BY) !== undefined ? this.#movables : this.#fixtures).push(frame);
  }

  placeMember(frame: Frame, member: CastMember, firstSubject: Frame | undefined): void {
    const own = ownFurnitureOf(member, this.site);
    const spot = this.wayfinder.firstSpot(
      member.base,
      own.get(member.base) ?? (firstSubject && this.#standing.get(firstSubject)?.piece),
    );
    if (spot === undefined) throw new Refusal(`“${this.site.name}” has no door or furniture to stand by.`);
    this.#stand(frame, member, { spot, own, metresPerSecond: member.metresPerSecond });
    this.#movables.push(frame);
  }

  /** She leaves just in time, or as soon as she can if that is too late. Returns false if there is no way there. */
  walk(world: World, frame: Frame, { place, dueInMs, subject }: Trip, arrive: () => void): boolean {
    const walker = this.#standing.get(frame) as Standing;
    const { spot, endMs: freeMs } = walker.legs.at(-1) ?? { spot: walker.spot, endMs: world.nowMs };
    const preferred = walker.own?.get(place) ?? (subject && this.#standing.get(subject)?.piece);
    const way = walker.metresPerSecond > 0 && this.wayfinder.way(spot, place, preferred);
    if (!way) return false;
    const walkMs = Math.round((this.wayfinder.routes[way.route].metres / walker.metresPerSecond) * 1000);
    const endMs = Math.max(freeMs + walkMs, world.nowMs + dueInMs);
    const leg = { startMs: endMs - walkMs, endMs, route: way.route, spot: way.spot };
    walker.legs.push(leg);
    if (way.spot !== spot) walker.recorder?.walks.append(leg);
    world.schedule("arrive", endMs - world.nowMs, () => {
      walker.legs.shift();
      walker.spot = way.spot;
      this.#locate(frame, way.spot);
      arrive();
    });
    return true;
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
    return this.wayfinder.spots[(this.#standing.get(frame) as Standing).spot];
  }

  pointOf(frame: Frame): Point {
    const { spot, legs, metresPerSecond } =
      this.#byName.get(frame.get(HELD_BY)) ?? (this.#standing.get(frame) as Standing);
    const [leg] = legs;
    if (!leg || this.nowMs() <= leg.startMs) return this.wayfinder.spots[spot].at;
    return pointAlong(
      this.wayfinder.routes[leg.route],
      ((this.nowMs() - leg.startMs) / 1000) * metresPerSecond,
    );
  }

  #stand(
    frame: Frame,
    { name, figure }: { name: string; figure?: Figure },
    start: Omit<Standing, "legs">,
  ): void {
    const recorder = figure && new BodyRecorder(frame.name, figure, start.spot, this.count);
    if (recorder) this.bodies.push(recorder);
    const standing = { ...start, legs: [], recorder };
    this.#standing.set(frame, standing);
    this.#byName.set(name, standing);
    this.#locate(frame, start.spot);
  }

  #locate(frame: Frame, spot: number): void {
    frame.set(LOCATION, this.wayfinder.roomOf(spot));
  }
}
