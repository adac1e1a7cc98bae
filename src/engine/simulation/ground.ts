import { Refusal } from "../refusal";
import { type Piece, roomAt, type Site } from "../site/site";
import { type Frame, LOCATION } from "../world/frames";
import type { Deed, World } from "../world/world";
import { BodyRecorder } from "./recorder";
import type { CastMember, Figure, WorldObject } from "./scenario";
import { spotOn, Wayfinder } from "./wayfinder";

type Standing = { spot: number; piece?: Piece; metresPerSecond: number; recorder?: BodyRecorder };

/** Where everything is on the site, and the physics of getting about it. */
export class Ground {
  readonly wayfinder: Wayfinder;
  readonly bodies: BodyRecorder[] = [];
  readonly #standing = new Map<Frame, Standing>();

  constructor(
    private readonly site: Site,
    private readonly count: () => void,
  ) {
    this.wayfinder = new Wayfinder(site);
  }

  placeObject(frame: Frame, object: WorldObject): void {
    const piece = this.site.furniture.find(({ id }) => id === object.at);
    if (!piece) throw new Refusal(`“${object.name}” is on furniture that is no longer in the site. Move it.`);
    this.#stand(frame, object.figure, {
      spot: this.wayfinder.spots.push(spotOn(this.site, piece)) - 1,
      piece,
      metresPerSecond: 0,
    });
  }

  placeMember(frame: Frame, member: CastMember, firstSubject: Frame | undefined): void {
    const spot = this.wayfinder.firstSpot(
      member.base,
      firstSubject && this.#standing.get(firstSubject)?.piece,
    );
    if (spot === undefined) throw new Refusal(`“${this.site.name}” has no door or furniture to stand by.`);
    this.#stand(frame, member.figure, { spot, metresPerSecond: member.metresPerSecond });
  }

  /**
   * The action `walk`, with a kind of place and the time until she is wanted there. She leaves just in time, or
   * at once if that is too late. Its object is the subject, whose own places come first.
   */
  walk(world: World, deed: Deed): void {
    const [place, dueInMs] = deed.with;
    const walker = this.#standing.get(deed.actor) as Standing;
    const subject = deed.object === deed.actor ? undefined : this.#standing.get(deed.object)?.piece;
    const way = this.wayfinder.way(walker.spot, String(place), subject);
    if (!way) {
      deed.fail("There is no way to such a place.");
      return;
    }
    const walkMs = Math.round((this.wayfinder.routes[way.route].metres / walker.metresPerSecond) * 1000);
    const takesMs = Math.max(walkMs, Number(dueInMs));
    const endMs = world.nowMs + takesMs;
    if (way.spot !== walker.spot) walker.recorder?.walks.append({ startMs: endMs - walkMs, endMs, ...way });
    world.schedule("arrive", takesMs, () => {
      walker.spot = way.spot;
      this.#locate(deed.actor, way.spot);
      deed.done();
    });
  }

  #stand(frame: Frame, figure: Figure | undefined, standing: Standing): void {
    const recorder = figure && new BodyRecorder(frame.name, figure, standing.spot, this.count);
    if (recorder) this.bodies.push(recorder);
    this.#standing.set(frame, { ...standing, recorder });
    this.#locate(frame, standing.spot);
  }

  #locate(frame: Frame, spot: number): void {
    frame.set(LOCATION, roomAt(this.site, this.wayfinder.spots[spot].at)?.id ?? "");
  }
}
