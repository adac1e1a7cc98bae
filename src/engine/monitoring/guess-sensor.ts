// Which of a home's sensors a name in a real log probably stands for.

import type { Sensor, SensorKind } from "../site/sensor";
import { placementOf } from "../site/sensors/mounts";
import type { Room, Site } from "../site/site";
import { wordsOf } from "../text";

const ROOMS: Partial<Record<Room["kind"], RegExp>> = {
  bedroom: /\bbed ?room/,
  bathroom: /\b(bath|toilet|wc)/,
  kitchen: /\b(kitchen|dining)/,
  "living-room": /\b(living|lounge|sitting)/,
  corridor: /\b(hall|corridor|entr)/,
};

/** By kind of furniture. */
const PIECES: Record<string, RegExp> = {
  bed: /\b(bed|mattress)\b(?! room)/,
  sofa: /\b(sofa|couch|seat)/,
  armchair: /\b(arm)?chair/,
  "dining-chair": /\bdining chair/,
  fridge: /\b(fridge|refrigerator|freezer)/,
  "medicine-cupboard": /\b(medic|meds|pill)/,
  worktop: /\b(cupboard|cabinet|drawer|pantry)/,
  wardrobe: /\b(wardrobe|closet)/,
  toilet: /\b(flush|toilet)/,
  cooker: /\b(cook|stove|hob|oven|microwave)/,
  toaster: /\b(toaster|kettle)/,
  shower: /\bshower/,
  basin: /\b(wash)?basin/,
  sink: /\b(sink|tap|faucet)/,
};

const MOVEMENT = /\b(pir|motion|presence|occupancy|movement)/;
const FRONT_DOOR = /\b(front|main|entrance|entry|outside|exit) ?door/;

const plain = (name: string) => wordsOf(name).join(" ").toLowerCase();

/** Undefined where the name says too little, as "M07" does. */
export function guessSensor(site: Site, sensors: readonly Sensor[], name: string): Sensor | undefined {
  const text = plain(name);
  const atDoor: SensorKind = MOVEMENT.test(text) || /beam|doorway/.test(text) ? "beam" : "contact";

  function likeness(sensor: Sensor): number {
    const { room, piece, doorway } = placementOf(site, sensor) ?? {};
    const inRoom = !!room && (text.includes(plain(room.name)) || !!ROOMS[room.kind]?.test(text));
    if (piece)
      return PIECES[piece.kind]?.test(text) ? (piece.kind === "toilet" && MOVEMENT.test(text) ? 0 : 3) : 0;
    if (!doorway) return Number(inRoom) * (MOVEMENT.test(text) ? 2 : 1);
    const isThere = doorway.leadsOut ? FRONT_DOOR.test(text) : inRoom && /door|beam/.test(text);
    return isThere ? 3 + Number(sensor.kind === atDoor) : 0;
  }

  const scores = sensors.map((sensor) => {
    const own = plain(sensor.name);
    return ` ${text} `.includes(` ${own} `) ? 5 + own.length : likeness(sensor);
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? sensors[scores.indexOf(best)] : undefined;
}
