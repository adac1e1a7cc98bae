// Firings as signs of where she is, in the stretches that were recorded, and without those that have no cause.
import { HOUR_MS } from "../../calendar";
import type { HomeRoom, Watched } from "../sensing";
import { type Firing, firingsInOrder, holdMsIn } from "./firing";
import type { PlacedSensor } from "./placed";
import type { SensorLog } from "./sensor-log";
import { lengthOf } from "./spans";

export type Sign = Firing & { kind: Watched; room?: HomeRoom };

/** Whether the home has a sensor of one of these kinds: in the room, if one is given. */
export type Has = (kinds: readonly Watched[], room?: HomeRoom) => boolean;

/** Nobody gets to another room and back without setting something else off within this time. */
export const ALONE_MS = 90_000;
/** Two sensors may see her at once for this long, as she goes from one room to the next. */
const LINGERING_MS = 10_000;
/** A mat that is on for longer has stuck, or its going off was lost. */
const LONGEST_HELD_MS = 16 * HOUR_MS;

export const AT_A_DOORWAY: readonly Watched[] = ["doorway", "room-door"];
export const SEEING: readonly Watched[] = ["movement", ...AT_A_DOORWAY];

/** No pet sets these off. */
export const BY_HAND: readonly Watched[] = [
  "fridge",
  "cupboard",
  "cooker",
  "kettle",
  "tap",
  "medicines",
  "toilet",
  "basin",
  "shower",
];

export const hasIn =
  (sensors: readonly PlacedSensor[]): Has =>
  (kinds, room) =>
    sensors.some((each) => kinds.includes(each.kind) && (!room || each.room === room) && each.timesADay > 0);

/** Whether it was brief, and nothing else fired shortly before or after it. */
export function isAlone(signs: readonly Sign[], index: number): boolean {
  const [before, sign, after] = [signs[index - 1], signs[index], signs[index + 1]];
  return (
    SEEING.includes(sign.kind) &&
    lengthOf(sign) < ALONE_MS &&
    (!before || sign.startMs - before.startMs > ALONE_MS) &&
    (!after || after.startMs - sign.startMs > ALONE_MS)
  );
}

/** A lone firing in one room, between two in another that would have seen her go and return, is a false one or a pet's. */
function withoutStrays(signs: Sign[], has: Has): Sign[] {
  const kept: Sign[] = [];
  signs.forEach((sign, index) => {
    let next = index + 1;
    const room = kept.at(-1)?.room;
    const isStray = (at: number) => signs[at] && signs[at].room !== room && isAlone(signs, at);
    while (next < index + 4 && isStray(next)) next++;
    const isThere =
      room && isStray(index) && signs[next]?.room === room && has([...SEEING, "front-door"], room);
    if (!isThere) kept.push(sign);
  });
  return kept;
}

/** A sensor that is still on cannot fire as she comes back, so she is there again once the others have lost her. */
function withReturns(signs: Sign[]): Sign[] {
  let longest: Sign | undefined;
  return signs.flatMap((sign, index) => {
    if (sign.kind === "movement" && sign.endMs > (longest?.endMs ?? Number.NEGATIVE_INFINITY)) longest = sign;
    const startMs = shownUntil(sign);
    const isBack = longest && longest.room !== sign.room && longest.endMs > startMs + LINGERING_MS;
    return longest && isBack && startMs < signs[index + 1]?.startMs ? [sign, { ...longest, startMs }] : sign;
  });
}

export function signsIn(log: SensorLog, sensors: readonly PlacedSensor[]): Sign[] {
  const holdsMs = log.sources.map(
    ({ firings }, source) => (sensors[source].kind === "movement" && holdMsIn(firings)) || 0,
  );
  const signs = firingsInOrder(log, (source) => sensors[source].kind !== "nothing").map((firing) => {
    const { startMs, source } = firing;
    const { kind, room } = sensors[source];
    const endMs =
      lengthOf(firing) > LONGEST_HELD_MS
        ? startMs + 1
        : Math.max(startMs + 1, firing.endMs - holdsMs[source]);
    return { startMs, endMs, source, kind, room };
  });
  return withReturns(withoutStrays(signs, hasIn(sensors)));
}

/** Until when a sign shows that she is there. A door may be left open, and a cooker has a timer. */
export function shownUntil({ kind, startMs, endMs }: Sign): number {
  const isHeldByHer = kind === "bed" || kind === "seat" || kind === "shower" || kind === "basin";
  return isHeldByHer ? endMs : Math.min(endMs, startMs + (kind === "movement" ? HOUR_MS / 2 : ALONE_MS));
}
