// The rules of a home with more than one in it. They stand between each one's walks and the ground.
import { MINUTE_MS } from "../../calendar";
import type { Agenda } from "../../model/agenda/agenda";
import type { Routine } from "../../model/routine";
import type { Task } from "../../model/task";
import { isOnTheFloor, isRestful } from "../../site/poses";
import { baseOf, floorAt } from "../../site/seats";
import type { Piece } from "../../site/site";
import { type Spot, spotsOf } from "../../site/spots";
import type { Deed } from "../../world/world";
import { tripOf } from "../objects/populate";
import type { Surroundings } from "../performer/driver";
import { NOT_YET, type Part } from "../performer/part";
import type { Company } from "../performer/performer";
import type { PlannedIncident } from "../scenario/incident";
import type { ResolvedScenario } from "../scenario/resolved";
import type { HomeScenario } from "../scenario/scenario";
import type { Trip } from "../space/ground";
import { kindOfPlace, outsideTheRoom, spotOfVisit } from "../space/visit-places";
import { Bathrooms } from "./bathrooms";
import { FrontDoor } from "./front-door";
import { Help } from "./help";
import { isPet } from "./household";
import { Person } from "./person";
import { isIncidentBehaviour } from "./plan-incidents";
import { RAISE_HELP } from "./played-household";
import { behavioursAt } from "./routine-facts";
import { Seating } from "./seating";

/** Someone in line knocks this often, and goes in if there is no answer. After so many knocks she goes in anyway. */
const KNOCKS = { everyMs: 3 * MINUTE_MS, most: 20 };

export class SharedHome {
  readonly people: Person[] = [];
  readonly help: Help;
  readonly frontDoor: FrontDoor;
  readonly #bathrooms: Bathrooms;
  readonly #seating: Seating;
  readonly #pieces: Map<string | undefined, Piece>;
  /** By the behaviour that acts each out, and whose it is. */
  readonly #incidents: Map<string, PlannedIncident>;

  constructor(
    private readonly resolved: ResolvedScenario<HomeScenario>,
    private readonly around: Surroundings,
  ) {
    const { site, scenario, models, incidents = [] } = resolved;
    const outings = models.map((model) =>
      behavioursAt(model, "outside").filter(
        (index) => !isIncidentBehaviour((model.routine as Routine).behaviours[index]),
      ),
    );
    this.help = new Help(site, around.world, this.people);
    this.frontDoor = new FrontDoor(around.world, this.people, outings);
    this.#bathrooms = new Bathrooms(site);
    this.#seating = new Seating(site, scenario.cast, this.#bathrooms);
    this.#pieces = new Map(site.furniture.map((piece) => [piece.id, piece]));
    const acted = incidents.filter(({ behaviour }) => behaviour !== undefined);
    this.#incidents = new Map(acted.map((each) => [`${each.behaviour} ${each.member}`, each]));
  }

  /** From now on her walks follow the rules. */
  join(part: Part, agenda: Agenda): { person: Person; company: Company } {
    const { world, ground } = this.around;
    const person = new Person(part, agenda, world, ground);
    this.people.push(person);
    const company: Company = { queuedMs: 0, takesUp: (task) => this.#takesUp(person, task) };
    world.defineAction(person.body, "walk", (deed) => this.#walk(person, company, deed));
    if (person.isOut) ground.hold(person.body, "out of the way");
    return { person, company };
  }

  #takesUp(person: Person, { staging: { pose } }: Task): void {
    const isOff = person.isOut || (!!person.spot.rest && isRestful(pose));
    this.around.ground.hold(person.body, isOff ? "out of the way" : isOnTheFloor(pose) ? "down" : "standing");
    const doing = person.agenda.current?.need.behaviour;
    const planned = this.#incidents.get(`${doing} ${person.part.member.id}`);
    if (planned) this.help.befalls(person, planned);
  }

  #walk(person: Person, company: Company, deed: Deed): void {
    const trip = tripOf(deed);
    const isHelping = person.agenda.current?.behaviour.id === RAISE_HELP;
    const to = this.#spotFor(person, trip.place, isHelping ? person.helps : person.visits);
    const go = () => {
      if (!to || !this.#go(person, trip, to, () => deed.done()))
        deed.fail("There is no way to such a place.");
    };
    if (!to || isHelping || isPet(person.part.member) || this.#bathrooms.take(to, person.part.index)) go();
    else {
      const wait = () =>
        this.#bathrooms.take(to, person.part.index) ? go() : this.#waitInLine(person, company, to, go);
      const door = this.#doorOf(to);
      if (!door || !this.#go(person, trip, door, wait)) wait();
    }
  }

  #spotFor(person: Person, wanted: string, other: Person | undefined): Spot | undefined {
    const [place, { index }] = [kindOfPlace(wanted), person.part];
    const beside = other && !other.isOut ? baseOf(other.spot) : undefined;
    if (place === "bedside" && other) return beside ? floorAt(beside) : person.spot;
    // What was done outside a patient's room is done in the hall, and "the room" is the one that the resident is in.
    if (place !== wanted && ["here", "room"].includes(place))
      return this.#seating.choose(index, "corridor", person.spot) ?? person.spot;
    const isOfHerRoom = ["room", "doorway", "window", "chair"].includes(place);
    return this.#seating.choose(
      index,
      place,
      person.spot,
      isOfHerRoom ? this.#pieces.get(beside?.piece) : undefined,
    );
  }

  #doorOf(to: Spot): Spot | undefined {
    const { site } = this.resolved;
    const lock = this.#bathrooms.lockOf(to);
    const inside = spotsOf(site).find((spot) => spot.piece && this.#bathrooms.lockOf(spot) === lock);
    const piece = this.#pieces.get(inside?.piece);
    const door =
      spotsOf(site)[(piece && spotOfVisit(site, spotsOf(site), piece, outsideTheRoom("here"))) ?? -1];
    return door && door.place !== "outside" && this.#bathrooms.lockOf(door) === undefined ? door : undefined;
  }

  #go(person: Person, trip: Trip, to: Spot, arrive: () => void): boolean {
    const [{ world, ground }, { index }, from] = [this.around, person.part, person.spot];
    const hasSetOff = ground.walk(world, person.body, { ...trip, to }, (way) => {
      this.#seating.arrived(index, to);
      this.#bathrooms.moved(index, from, to);
      if (to.place === "outside") ground.hold(person.body, "out of the way");
      this.help.looksRound(person, way);
      arrive();
    });
    if (hasSetOff) this.frontDoor.setsOff(person, to);
    return hasSetOff;
  }

  #waitInLine(person: Person, company: Company, to: Spot, go: () => void): void {
    const [{ world }, { index: member, diary }] = [this.around, person.part];
    const startMs = world.nowMs;
    const row = diary.queues.append({ startMs, endMs: NOT_YET, equipment: 0 });
    const goIn = () => {
      world.cancel(knock);
      diary.queues.complete(row, { endMs: world.nowMs });
      company.queuedMs += world.nowMs - startMs;
      go();
    };
    const leave = this.#bathrooms.waitFor(to, { member, goIn });
    let knocks = 0;
    const knock = world.schedule("knock", KNOCKS.everyMs, () => {
      const inside = this.people.find(({ part }) => part.index === this.#bathrooms.holderOf(to));
      if (++knocks < KNOCKS.most && !(inside && this.help.isDown(inside)))
        return world.reschedule(knock, KNOCKS.everyMs);
      leave();
      goIn();
    });
  }
}
