// Others come upon an incident, and put it right. No monitor is told of that.
import { HOUR_MS, MINUTE_MS } from "../../calendar";
import { distance, type Point } from "../../site/geometry";
import type { Route } from "../../site/routes";
import { sightOn } from "../../site/sight";
import { isIndoors, roomAt, type Site } from "../../site/site";
import type { World } from "../../world/world";
import type { Happening, IncidentKind, PlannedIncident } from "../scenario/incident";
import { pointAlong } from "../trace/moment";
import { isDweller, isGuest } from "./household";
import type { Person } from "./person";
import { HELP_MS, RAISE_HELP } from "./played-household";

/** Assumed: how long it must have gone on before someone who lives there thinks anything is wrong. */
const LOOKS_WRONG_AFTER_MS: Partial<Record<IncidentKind, number>> = {
  fall: 0,
  "not-getting-up": HOUR_MS,
  "cooker-left-on": 20 * MINUTE_MS,
};
/** Assumed: after so long, a partner who is up and at home goes to look for her. */
const MISSED_AFTER_MS = HOUR_MS;
/** Assumed: how far the call of someone on the floor carries indoors. */
const EARSHOT_METRES = 8;
const GLANCE_METRES = 0.5;

type Trouble = { planned: PlannedIncident; person: Person; fromMs: number; began: Point };

/** Who found it and when, and when it was over. */
export type Rescue = Required<Pick<Happening, "found" | "toMs">>;

export class Help {
  readonly rescues = new Map<PlannedIncident, Rescue>();
  readonly #begun = new Set<PlannedIncident>();
  #unfound: Trouble[] = [];
  /** Until when each cannot help herself. */
  readonly #downUntilMs = new Map<Person, number>();

  constructor(
    private readonly site: Site,
    private readonly world: World,
    private readonly people: readonly Person[],
  ) {}

  isDown(person: Person): boolean {
    return this.world.nowMs < (this.#downUntilMs.get(person) ?? Number.NEGATIVE_INFINITY);
  }

  /** She has begun a step of the incident. */
  befalls(person: Person, planned: PlannedIncident): void {
    const afterMs = LOOKS_WRONG_AFTER_MS[planned.kind];
    if (afterMs === undefined || this.#begun.has(planned)) return;
    const { nowMs } = this.world;
    this.#begun.add(planned);
    this.#unfound.push({ planned, person, fromMs: nowMs, began: person.spot.at });
    if (planned.kind !== "cooker-left-on") this.#downUntilMs.set(person, nowMs + planned.lastsMs);
    for (const ms of new Set([afterMs, MISSED_AFTER_MS]))
      this.world.schedule("look round", ms, () => {
        // A fall wakes anyone who is asleep in the same room.
        const room = ms === 0 && roomAt(this.site, person.spot.at);
        for (const other of this.people)
          if (!other.isAsleep || roomAt(this.site, other.spot.at) === room) this.looksRound(other);
      });
  }

  /** From where she is, and all along the way by which she has just come. */
  looksRound(finder: Person, way?: Route): void {
    if (this.#unfound.length === 0) return;
    const { member } = finder.part;
    if (!(isDweller(member) || isGuest(member)) || this.isDown(finder)) return;
    const glances = Math.ceil((way?.metres ?? 0) / GLANCE_METRES);
    const points = [
      finder.spot.at,
      ...Array.from({ length: glances }, (_, glance) => pointAlong(way as Route, glance * GLANCE_METRES)),
    ].filter((point) => isIndoors(roomAt(this.site, point)));
    this.#unfound = this.#unfound.filter((trouble) => {
      if (this.world.nowMs >= trouble.fromMs + trouble.planned.lastsMs) return false;
      if (!this.#notices(finder, points, trouble)) return true;
      this.#rescue(finder, trouble);
      return false;
    });
  }

  #notices(finder: Person, points: Point[], { planned, person, fromMs, began }: Trouble): boolean {
    // A guest tries to wake her, so does not take it for a lie-in.
    const isCooker = planned.kind === "cooker-left-on";
    const afterMs = isGuest(finder.part.member) && !isCooker ? 0 : (LOOKS_WRONG_AFTER_MS[planned.kind] ?? 0);
    if (finder === person || this.world.nowMs < fromMs + afterMs) return false;
    if (isCooker) return points.some((point) => roomAt(this.site, point) === roomAt(this.site, began));
    const isMissed = finder.part.member.role === "partner" && this.world.nowMs >= fromMs + MISSED_AFTER_MS;
    if (isMissed && !finder.isAsleep && points.length > 0) return true;
    const { at } = person.spot;
    const callsOut = (planned.afterFall ?? "still") !== "still";
    return points.some(
      (point) => (callsOut && distance(point, at) <= EARSHOT_METRES) || sightOn(this.site)(point, at),
    );
  }

  #rescue(finder: Person, { planned, person, fromMs }: Trouble): void {
    const { nowMs } = this.world;
    const found = { by: finder.part.member.name, atMs: nowMs };
    if (planned.kind === "cooker-left-on") return void this.rescues.set(planned, { found, toMs: nowMs });
    const toMs = Math.min(nowMs + HELP_MS, fromMs + planned.lastsMs);
    this.rescues.set(planned, { found, toMs });
    this.#downUntilMs.set(person, toMs);
    finder.helps = person;
    finder.takeUp(RAISE_HELP);
    person.agenda.keepToTime();
    this.world.schedule("help up", toMs - nowMs, () => person.drop(planned.behaviour as number));
  }
}
