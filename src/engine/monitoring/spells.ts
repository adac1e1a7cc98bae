// Sensor events as spells: stretches of time in which something went on, or failed to. Every alarm is a spell that
// has lasted longer than usual. Nothing here looks ahead, so a spell's age is known while it is still going on.
import { MINUTE_MS } from "../calendar";
import type { SensorEvents } from "../simulation/sensing/events";
import type { Sensor, SensorKind } from "../site/sensor";
import { placementOf } from "../site/sensors/mounts";
import type { Site } from "../site/site";

export const ALARM_KINDS = [
  "still",
  "stay",
  "restless",
  "indoors",
  "medication",
  "cooker",
  "silent",
] as const;

export type AlarmKind = (typeof ALARM_KINDS)[number];

/** What an installer would tell a monitor about a sensor. */
export type Label = {
  id: string;
  name: string;
  kind: SensorKind;
  room: string;
  role?: "front-door" | "medicines" | "cooker";
};

export function labelOf(site: Site, sensor: Sensor): Label {
  const { id, name, kind } = sensor;
  const { room, piece, doorway } = placementOf(site, sensor) ?? {};
  const label = { id, name, kind, room: room?.name ?? "Outside" };
  if (doorway?.leadsOut) return { ...label, role: "front-door" };
  if (piece?.kind === "medicine-cupboard") return { ...label, role: "medicines" };
  return piece?.kind === "cooker" ? { ...label, role: "cooker" } : label;
}

/** `about` is the room, seat or sensor whose spells it is to be compared with. A silence gives its sensor's id. */
export type OnSpell = (kind: AlarmKind, about: string, fromMs: number, toMs: number, sensor?: string) => void;

/** Firings at the front door this close together are one passage. */
const PASSAGE_MS = 20_000;
/** While she is out, one firing may be false; a second within this time means that she is in. */
const CONFIRMING_MS = 10 * MINUTE_MS;
/** She has settled when she has not changed room for this long. */
const SETTLING_MS = 5 * MINUTE_MS;
const SHORTEST_OUTING_MS = 5 * MINUTE_MS;
export const OUTINGS_A_SPELL = 3;

/** Events from a sensor without a label are passed over, as if it had not been fitted. */
export function findSpells(
  events: SensorEvents,
  labels: readonly (Label | undefined)[],
  onSpell: OnSpell,
): void {
  const { startMs, endMs } = events;
  const firedMs = labels.map(() => startMs);
  const isOn = labels.map(() => false);
  const returns = [startMs];
  let moving = 0;
  let seat: Label | undefined;
  let room: string | undefined;
  let outSinceMs: number | undefined;
  let [stillMs, enteredMs, roamingMs, movedMs] = [startMs, startMs, startMs, startMs];
  let [doorMs, strayMs] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];

  function endStillness(atMs: number): void {
    if (room !== undefined && moving === 0) onSpell("still", seat?.name ?? room, stillMs, atMs);
    stillMs = atMs;
  }

  function endSilence({ role, name, id }: Label, sinceMs: number, atMs: number): void {
    onSpell(role === "medicines" ? "medication" : "silent", name, sinceMs, atMs, id);
  }

  function enter(next: string | undefined, atMs: number): void {
    if (next === room) return;
    if (room !== undefined) onSpell("stay", room, enteredMs, atMs);
    if (atMs - movedMs > SETTLING_MS) {
      onSpell("restless", "", roamingMs, movedMs + SETTLING_MS);
      roamingMs = atMs;
    }
    [room, enteredMs, movedMs] = [next, atMs, atMs];
  }

  function comeHome(atMs: number): void {
    if (outSinceMs !== undefined && atMs - outSinceMs >= SHORTEST_OUTING_MS) {
      if (returns.push(atMs) > OUTINGS_A_SPELL) onSpell("indoors", "", returns.shift() as number, atMs);
    }
    outSinceMs = undefined;
  }

  for (let row = 0; row < events.atMs.length; row++) {
    const sensor = events.sensor[row];
    const label = labels[sensor];
    if (!label) continue;
    const atMs = events.atMs[row];
    const fires = events.isOn[row] === 1;
    isOn[sensor] = fires;
    // An appliance going off says nothing of her: it may have a timer.
    if (fires || label.kind === "presence" || label.kind === "pressure") endStillness(atMs);
    if (label.kind === "presence") moving += fires ? 1 : -1;
    if (label.kind === "pressure") seat = fires ? label : seat === label ? undefined : seat;
    if (!fires) {
      if (label.role === "cooker") onSpell("cooker", label.name, firedMs[sensor], atMs);
      continue;
    }

    endSilence(label, firedMs[sensor], atMs);
    firedMs[sensor] = atMs;
    if (label.role === "front-door") {
      if (atMs - doorMs < PASSAGE_MS) continue;
      doorMs = atMs;
      const isLeaving = outSinceMs === undefined;
      if (isLeaving) outSinceMs = atMs;
      else comeHome(atMs);
      enter(isLeaving ? undefined : label.room, atMs);
    } else if (outSinceMs !== undefined && atMs - Math.max(strayMs, doorMs) > CONFIRMING_MS) {
      strayMs = atMs;
    } else {
      comeHome(atMs);
      enter(label.room, atMs);
    }
  }

  endStillness(endMs);
  if (room !== undefined) onSpell("stay", room, enteredMs, endMs);
  onSpell("restless", "", roamingMs, Math.min(endMs, movedMs + SETTLING_MS));
  if (labels.some((label) => label?.role === "front-door")) onSpell("indoors", "", returns[0], endMs);
  labels.forEach((label, sensor) => {
    if (!label) return;
    endSilence(label, firedMs[sensor], endMs);
    if (label.role === "cooker" && isOn[sensor]) onSpell("cooker", label.name, firedMs[sensor], endMs);
  });
}
