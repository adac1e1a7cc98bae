// Where the monitor takes her to be: in the room of the last firing, or out once the front door has been used.

import { MINUTE_MS } from "../calendar";
import { RULE_LIMITS } from "../simulation/scenario/alarm-rule";
import type { SensorEvents } from "../simulation/sensing/events";
import { CONFIRMING_MS, type Neighbours, Occupancy } from "./occupancy";
import type { Label, Labels, Period, Spell } from "./spells";

/** Spells too short for any limit are left out. An absence that was still going on ends with the events. */
export type Whereabouts = { stillness: Spell[]; stay: Spell[]; roaming: Spell[]; absence: Period[] };

/** Firings at the front door this close together are one passage. */
const PASSAGE_MS = 20_000;
/** She has settled when she has not changed room for this long. */
const SETTLING_MS = 5 * MINUTE_MS;

/** With `neighbours` the home is shared, and the last firing may be anyone's, so each room is followed by itself too. */
export function whereaboutsIn(events: SensorEvents, labels: Labels, neighbours?: Neighbours): Whereabouts {
  const { startMs, endMs } = events;
  const found: Whereabouts = { stillness: [], stay: [], roaming: [], absence: [] };
  let moving = 0;
  let seat: Label | undefined;
  let room: string | undefined;
  let outSinceMs: number | undefined;
  let [stillMs, enteredMs, roamingMs, movedMs] = [startMs, startMs, startMs, startMs];
  let [doorMs, strayMs] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
  const rooms = neighbours && new Occupancy(labels, neighbours, found, changeRoom);

  function endStillness(atMs: number): void {
    if (room !== undefined && moving === 0 && atMs - stillMs >= RULE_LIMITS.shortestMs)
      found.stillness.push({ about: seat?.name ?? room, room, fromMs: stillMs, toMs: atMs });
    stillMs = atMs;
  }

  function endStay(atMs: number): void {
    if (room !== undefined && atMs - enteredMs > RULE_LIMITS.shortestMs)
      found.stay.push({ about: room, room, fromMs: enteredMs, toMs: atMs });
  }

  function changeRoom(atMs: number): void {
    if (atMs - movedMs > SETTLING_MS) {
      found.roaming.push({ about: "", fromMs: roamingMs, toMs: movedMs + SETTLING_MS });
      roamingMs = atMs;
    }
    movedMs = atMs;
  }

  function enter(next: string | undefined, atMs: number, isPassing = false): void {
    if (next === room) return;
    endStay(atMs);
    // Two people who stir in turn in two rooms are not one who goes to and fro. Nobody stirs in a doorway.
    if (!rooms || isPassing) changeRoom(atMs);
    room = next;
    enteredMs = atMs;
  }

  function comeHome(atMs: number): void {
    if (outSinceMs !== undefined) found.absence.push({ fromMs: outSinceMs, toMs: atMs });
    outSinceMs = undefined;
  }

  const { sensor: sensors } = events;
  for (let row = 0; row < sensors.length; row++) {
    const label = labels[sensors[row]];
    if (!label) continue;
    const atMs = events.atMs[row];
    const fires = events.isOn[row] === 1;
    rooms?.take(events.sensor[row], fires, atMs);
    // An appliance going off says nothing of her: it may have a timer.
    if (fires || label.kind === "presence" || label.kind === "pressure") endStillness(atMs);
    if (label.kind === "presence") moving += fires ? 1 : -1;
    if (label.kind === "pressure") seat = fires ? label : seat === label ? undefined : seat;
    if (!fires) continue;

    if (label.role === "front-door") {
      if (atMs - doorMs < PASSAGE_MS) continue;
      doorMs = atMs;
      const settled = rooms?.lastSettled();
      const isLeaving = outSinceMs === undefined && settled === undefined;
      if (isLeaving) outSinceMs = atMs;
      else comeHome(atMs);
      enter(isLeaving ? undefined : (settled ?? label.room), atMs);
    } else if (outSinceMs !== undefined && atMs - Math.max(strayMs, doorMs) > CONFIRMING_MS) {
      // While she is out, one firing may be false.
      strayMs = atMs;
    } else {
      comeHome(atMs);
      enter(label.room, atMs, label.kind === "beam");
    }
  }

  endStillness(endMs);
  endStay(endMs);
  comeHome(endMs);
  rooms?.end(endMs);
  found.roaming.push({ about: "", fromMs: roamingMs, toMs: Math.min(endMs, movedMs + SETTLING_MS) });
  return found;
}
