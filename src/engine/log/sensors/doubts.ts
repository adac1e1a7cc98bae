// Reasons to distrust what was inferred. They go wherever the routine is judged.
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import { sum } from "../../stats/summary";
import { counted, formatDuration, formatShare } from "../../text";
import type { Activity, Bout } from "../sensing";
import { seesTheWayOut } from "./outings";
import type { PlacedSensor } from "./placed";
import { hasIn, type Sign } from "./signs";
import { joined, lengthOf } from "./spans";

const SLEEP_HOURS = { least: 3, most: 14 };
/** Twice what an outing and a look outside would explain. */
const PASSAGES_AN_OUTING = 6;
const FEWEST_PASSAGES = 8;
const MOST_BLANK = 0.25;
/** So many times a day, things happen in two rooms at once. */
const SIGNS_OF_COMPANY = 3;

/** How many quarters of an hour have a sign in one room while a mat is held in another, or two rooms busy for minutes. */
function timesInTwoRooms(signs: readonly Sign[]): number {
  const quarters = new Set<number>();
  let held: Sign | undefined;
  let [minute, streak, rooms] = [0, 0, new Set<string>()];
  for (const sign of signs) {
    const { room, kind, startMs } = sign;
    if (!room || room === "hall" || kind === "doorway" || kind === "room-door") continue;
    const isApart =
      held && held.room !== room && startMs > held.startMs + MINUTE_MS && startMs < held.endMs - MINUTE_MS;
    if ((kind === "bed" || kind === "seat") && sign.endMs > (held?.endMs ?? 0)) held = sign;
    const now = Math.floor(startMs / (2 * MINUTE_MS));
    if (now !== minute)
      [minute, streak, rooms] = [now, now === minute + 1 && rooms.size > 1 ? streak + 1 : 0, new Set()];
    rooms.add(room);
    if (isApart || streak >= 4) quarters.add(Math.floor(startMs / (15 * MINUTE_MS)));
  }
  return quarters.size;
}

/** Why no routine can be built, if that is so. */
export function hindranceOf(
  fileName: string,
  days: number,
  sensors: readonly PlacedSensor[],
  bouts: readonly Bout[],
): string | undefined {
  if (days < 1)
    return `${fileName} covers only ${formatDuration(days * DAY_MS)} in all, and a routine needs whole days and nights.`;
  if (sensors.every(({ room }) => !room))
    return `Nothing says where the sensors of ${fileName} are. Say which room each is in.`;
  return bouts.some(({ activity }) => activity === "Sleep")
    ? undefined
    : `No night’s sleep could be found in ${fileName}, so no day can be made of it. Say which sensors are in the bedroom, or use a log of whole days.`;
}

export function doubtsAbout(
  days: number,
  sensors: readonly PlacedSensor[],
  signs: readonly Sign[],
  bouts: readonly Bout[],
): string[] {
  const has = hasIn(sensors);
  const of = (wanted: Activity) => bouts.filter(({ activity }) => activity === wanted);
  const sleepMs = sum(of("Sleep").map(lengthOf)) / days;
  const guessed = sensors.filter(({ basis }) => basis === "guess").length;
  const lost = sensors.filter(({ room, kind }) => !room && kind !== "nothing").length;
  const isOdd = sleepMs < SLEEP_HOURS.least * HOUR_MS || sleepMs > SLEEP_HOURS.most * HOUR_MS;
  const passages = joined(
    signs.filter(({ kind }) => kind === "front-door"),
    2 * MINUTE_MS,
  ).length;
  const blankShare = 1 - sum(joined(bouts).map(lengthOf)) / (days * DAY_MS);
  return [
    guessed > 0 &&
      `${counted(guessed, "sensor is", "sensors are")} placed by a guess that nobody has confirmed.`,
    lost > 0 && `${counted(lost, "sensor is", "sensors are")} in no known room.`,
    sleepMs > 0 && isOdd && `Sleep comes to ${formatDuration(sleepMs)} a day, which is hard to believe.`,
    !seesTheWayOut(has) &&
      "No sensor is at the front door or in the hall, so any long silence by day is taken for an outing.",
    passages >= Math.max(FEWEST_PASSAGES, PASSAGES_AN_OUTING * of("Out").length) &&
      "The front door is often used without the home falling silent. Visitors may call, or someone or a pet may stay in while she is out.",
    blankShare > MOST_BLANK && `Nothing could be inferred for ${formatShare(blankShare)} of the time.`,
    of("Meal").length < days / 2 && "Few meals or none were found: the kitchen may lack sensors.",
    of("Toilet").length < days &&
      "Few visits to the toilet or none were found: the bathroom may lack sensors.",
    timesInTwoRooms(signs) > SIGNS_OF_COMPANY * days &&
      "Two rooms are often in use at once, so more than one person or a pet seems to live here. Their activities are mixed, and Out means that everyone is out.",
  ].filter((doubt): doubt is string => !!doubt);
}
