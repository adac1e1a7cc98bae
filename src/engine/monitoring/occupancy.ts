// Which rooms of a shared home have someone in them. Whoever leaves a room sets off the next one as she goes, so a
// room that falls quiet with no such sign still holds someone, whatever the others do elsewhere.

import { MINUTE_MS } from "../calendar";
import { RULE_LIMITS } from "../simulation/scenario/alarm-rule";
import type { SensorEvents } from "../simulation/sensing/events";
import { addTo, sum } from "../stats/summary";
import type { Label, Labels, Spell } from "./spells";

/** For each room by name, those that people go on to from it. */
export type Neighbours = Map<string, Set<string>>;

/** A room that wakes from this long before another's last movement to this long after may be where that person went. */
const [BEFORE_MS, AFTER_MS] = [3000, 15_000];
/** The front door closes behind someone who is still seen for this long. */
const DOOR_MS = 15_000;
/** A room is a neighbour if at least this share of departures lead to it. Fewer are other people's doing. */
const LEAST_SHARE = 0.1;

/** A second sign within this time bears out the first. */
export const CONFIRMING_MS = 10 * MINUTE_MS;

const NEVER = Number.NEGATIVE_INFINITY;

type Room = {
  name: string;
  /** How many of its presence sensors are on. */
  moving: number;
  seats: Label[];
  nextDoor: Room[];
  /** When it last fired after being quiet, when movement was last seen, and when a door to the outside was last used. */
  wokeMs: number;
  movedMs: number;
  doorMs: number;
  quietMs: number;
  /** Undefined while it is taken to be empty. */
  enteredMs?: number;
  /** Its last waking was no lone firing out of nowhere, which may be false. */
  isExplained: boolean;
};

/** Of the other rooms in which someone is quiet and on no seat, the one that stirred last. */
function lastToRest(rooms: Room[], but: Room): Room | undefined {
  let last: Room | undefined;
  for (const room of rooms) {
    const isResting = room.enteredMs !== undefined && room.moving === 0 && room.seats.length === 0;
    if (isResting && room !== but && room.movedMs > (last?.movedMs ?? NEVER)) last = room;
  }
  return last;
}

export class Occupancy {
  /** How often each room was left for each other. */
  readonly departures = new Map<string, Map<string, number>>();
  readonly #rooms: Room[];
  readonly #roomOf: (Room | undefined)[];

  constructor(
    private readonly labels: Labels,
    neighbours: Neighbours,
    private readonly found: { stillness: Spell[]; stay: Spell[] },
    private readonly onEntry: (atMs: number) => void,
  ) {
    const times = { wokeMs: NEVER, movedMs: NEVER, doorMs: NEVER, quietMs: NEVER };
    const names = new Set(labels.flatMap((label) => label?.room ?? []));
    this.#rooms = [...names].map((name) => ({
      name,
      moving: 0,
      seats: [],
      nextDoor: [],
      ...times,
      enteredMs: undefined,
      isExplained: false,
    }));
    const leadsTo = (a: Room, b: Room) => neighbours.get(a.name)?.has(b.name);
    for (const room of this.#rooms)
      room.nextDoor = this.#rooms.filter((other) => leadsTo(room, other) || leadsTo(other, room));
    this.#roomOf = labels.map((label) => this.#rooms.find(({ name }) => name === label?.room));
  }

  take(sensor: number, fires: boolean, atMs: number): void {
    const [label, room] = [this.labels[sensor], this.#roomOf[sensor]];
    if (!label || !room) return;
    const isDoor = label.role === "front-door";
    if (!fires && label.kind !== "presence" && label.kind !== "pressure") return;
    if (!isDoor) this.#endStillness(room, atMs);
    if (fires && isDoor) room.doorMs = atMs;
    if (fires && room.moving === 0) this.#wake(room, atMs);
    if (label.kind === "pressure")
      room.seats = fires ? [...room.seats, label] : room.seats.filter((seat) => seat !== label);
    if (label.kind === "presence") room.moving += fires ? 1 : -1;
    room.movedMs = Math.max(room.movedMs, fires ? atMs : atMs - (label.holdMs ?? 0));

    if (fires && label.kind === "presence" && room.enteredMs === undefined && room.isExplained) {
      room.enteredMs = atMs;
      if (this.#rooms.some((other) => other !== room && other.moving > 0)) this.onEntry(atMs);
    } else if (!fires && room.moving === 0 && this.#isLeft(room)) {
      const isHeld = room.seats.length > 0 && room.enteredMs !== undefined;
      this.#empty(room, atMs);
      // Somebody has left and somebody stays, so nobody's stay can be timed from earlier.
      if (isHeld) room.enteredMs = atMs;
    }
  }

  /** Of the rooms with someone at rest in them, who cannot be the one at the door, the one that stirred last. */
  lastSettled(): string | undefined {
    const settled = this.#rooms.filter(
      ({ enteredMs, moving, seats }) => seats.length > 0 || (enteredMs !== undefined && moving === 0),
    );
    return settled.sort((a, b) => b.quietMs - a.quietMs).at(0)?.name;
  }

  end(atMs: number): void {
    for (const room of this.#rooms) this.#empty(room, atMs);
  }

  /** Sensors miss a firing now and then, and add others, so whoever wakes a room must have come from somewhere. */
  #wake(room: Room, atMs: number): void {
    const isAfoot = ({ moving, movedMs }: Room) => moving > 0 || atMs - movedMs < AFTER_MS;
    const last = lastToRest(room.nextDoor, room);
    const latest = lastToRest(this.#rooms, room);
    const isFromNextDoor = room.nextDoor.some(isAfoot) || atMs - room.doorMs < DOOR_MS;
    // She was only glimpsed in the last room, and this one may have missed her coming on.
    const wasPassing = !!last && last.wokeMs === last.enteredMs && atMs - last.movedMs < CONFIRMING_MS;
    const isNew = room.enteredMs === undefined && !isAfoot(room);
    const source = latest && isAfoot(latest) ? latest : !isFromNextDoor && (isNew || wasPassing) && last;
    if (source) this.#empty(source, atMs);
    room.isExplained = isFromNextDoor || !!source || atMs - room.movedMs < CONFIRMING_MS;
    room.wokeMs = atMs;
  }

  #isLeft(room: Room): boolean {
    if (room.doorMs >= room.movedMs - DOOR_MS) return true;
    let next: Room | undefined;
    let isHidden = false;
    for (const other of this.#rooms) {
      if (other === room || (other.moving === 0 && other.movedMs < room.movedMs)) continue;
      if (other.wokeMs > room.movedMs + AFTER_MS) continue;
      if (other.wokeMs >= room.movedMs - BEFORE_MS) next = next && next.wokeMs < other.wokeMs ? next : other;
      // Someone was moving next door already, so that nobody's coming would show.
      else isHidden ||= room.nextDoor.includes(other);
    }
    if (next) {
      const counts = this.departures.get(room.name) ?? new Map<string, number>();
      addTo(counts, next.name);
      this.departures.set(room.name, counts);
    }
    return isHidden || !!next;
  }

  #endStillness(room: Room, toMs: number): void {
    const { name, enteredMs, moving, seats, quietMs: fromMs } = room;
    if (enteredMs !== undefined && moving === 0 && toMs - fromMs > RULE_LIMITS.shortestMs)
      this.found.stillness.push({
        about: seats.at(-1)?.name ?? name,
        room: name,
        fromMs,
        toMs,
        isApart: true,
      });
    room.quietMs = toMs;
  }

  #empty(room: Room, toMs: number): void {
    this.#endStillness(room, toMs);
    const { name, enteredMs: fromMs = toMs } = room;
    if (toMs - fromMs > RULE_LIMITS.shortestMs)
      this.found.stay.push({ about: name, room: name, fromMs, toMs, isApart: true });
    room.enteredMs = undefined;
  }
}

/** The monitor is given no plan. It learns which rooms adjoin from the order in which they fire. */
export function neighboursIn(events: SensorEvents, labels: Labels): Neighbours {
  const rooms = new Occupancy(labels, new Map(), { stillness: [], stay: [] }, () => {});
  for (let row = 0; row < events.atMs.length; row++)
    rooms.take(events.sensor[row], events.isOn[row] === 1, events.atMs[row]);
  return new Map(
    [...rooms.departures].map(([room, counts]) => {
      const least = LEAST_SHARE * sum([...counts.values()]);
      return [room, new Set([...counts].flatMap(([next, count]) => (count >= least ? next : [])))];
    }),
  );
}
