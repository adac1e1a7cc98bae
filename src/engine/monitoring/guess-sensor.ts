// Which of a home's sensors a name in a real log probably stands for.

import { HOME_ROOM_LABELS, type Statement, type Watched } from "../log/sensing";
import { knownNames } from "../log/sensors/nameless";
import type { SensorLog } from "../log/sensors/sensor-log";
import type { Sensor, SensorKind } from "../site/sensor";
import { layoutOf } from "../site/sensors/layouts";
import { placementOf, withPossibleSensors } from "../site/sensors/mounts";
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

/** What a sensor of each kind might be called. */
const CALLED: Partial<Record<Watched, string>> = {
  "room-door": "door",
  "front-door": "front door",
  cupboard: "cupboard",
  medicines: "medicines",
  toilet: "flush",
};

/**
 * Every sensor that the home could have, and the one, if any, that each of the log's sources stands for: as the site
 * says, or else as the `table` of sensors or the name suggests.
 */
export function mappingOf(
  site: Site,
  layout: string | undefined,
  log: SensorLog | undefined,
  table: readonly Statement[] = [],
): { sensors: Sensor[]; mapped: (Sensor | undefined)[] } {
  const sensors = withPossibleSensors(site, layoutOf(site, layout).sensors);
  const [sources, entries] = [log?.sources ?? [], site.loggedNames ?? []];
  const [inSite, inTable] = [entries, table].map((known) =>
    knownNames(
      sources,
      known.map(({ name }) => name),
    ),
  );
  const mapped = sources.map(({ name }, index) => {
    const chosen = entries.find((each) => each.name === inSite[index]);
    const known = chosen && sensors.find(({ id }) => id === chosen.sensor);
    if (known || (chosen && !chosen.sensor)) return known;
    const { kind, room } = table.find((each) => each.name === inTable[index]) ?? {};
    if (kind === "nothing") return undefined;
    return guessSensor(
      site,
      sensors,
      kind && room ? `${HOME_ROOM_LABELS[room]} ${CALLED[kind] ?? kind}` : name,
    );
  });
  return { sensors, mapped };
}
