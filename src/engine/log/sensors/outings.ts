// An outing is a silence that begins and ends at the way out. One that begins anywhere else is stillness, or a gap.
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import { type Has, isAlone, SEEING, type Sign, shownUntil } from "./signs";
import { inOrder, joined, lengthOf, type Span } from "./spans";

const SHORTEST_MS = 3 * MINUTE_MS;
/** For longer she is away, and those days say nothing of her routine at home. */
const LONGEST_MS = 4 * DAY_MS;
/** Sensors near the door fire as she passes it, and may report late. */
const PASSING_MS = 20_000;
const PASSING_THE_HALL_MS = 2 * MINUTE_MS;
/** Without the door at both ends, a silence has to be this long, and no longer than a day out. */
const UNSEEN = { leastMs: 15 * MINUTE_MS, mostMs: 14 * HOUR_MS };
/** With no sensor at the way out at all. */
const LONG_SILENCE_MS = 90 * MINUTE_MS;

function betweenDoors(signs: readonly Sign[]): Span[] {
  const doors = [...signs.keys()].filter((index) => signs[index].kind === "front-door");
  return doors.slice(1).flatMap((back, d) => {
    const left = signs[doors[d]];
    const span = { startMs: shownUntil(left), endMs: signs[back].startMs };
    if (lengthOf(span) < SHORTEST_MS || lengthOf(span) > LONGEST_MS) return [];
    let strays = 0;
    for (let index = doors[d] + 1; index < back; index++) {
      const { startMs, room, kind } = signs[index];
      const nearMs = Math.min(startMs - span.startMs, span.endMs - startMs);
      if (SEEING.includes(kind) && nearMs < (room === "hall" ? PASSING_THE_HALL_MS : PASSING_MS)) continue;
      if (!isAlone(signs, index)) return [];
      strays++;
    }
    return strays <= Math.round(lengthOf(span) / HOUR_MS) ? span : [];
  });
}

/** Times in which nothing shows that she is in, with the signs on either side. */
function silencesIn(signs: readonly Sign[]): (Span & { before: Sign; after: Sign })[] {
  let untilMs = Number.NEGATIVE_INFINITY;
  return signs.slice(1).flatMap((after, index) => {
    untilMs = Math.max(untilMs, shownUntil(signs[index]));
    const ms = after.startMs - untilMs;
    const isLong = ms >= UNSEEN.leastMs && ms <= UNSEEN.mostMs;
    return isLong ? { startMs: untilMs, endMs: after.startMs, before: signs[index], after } : [];
  });
}

export const seesTheWayOut = (has: Has): boolean => has(["front-door"]) || has(SEEING, "hall");

/** `isUsualNight` keeps a night with no bedroom sensor from being an outing. */
export function outingsIn(signs: readonly Sign[], has: Has, isUsualNight: (span: Span) => boolean): Span[] {
  const unseen = silencesIn(signs).filter((silence) => {
    const ends = [silence.before, silence.after];
    const doors = ends.filter(({ kind }) => kind === "front-door").length;
    const isByTheHall = ends.every(({ room, kind }) => room === "hall" || kind === "front-door");
    // The door was missed once.
    if (has(["front-door"])) return doors === 1 && isByTheHall && !isUsualNight(silence);
    if (seesTheWayOut(has)) return isByTheHall && !isUsualNight(silence);
    const isAbed = ends.every(({ room }) => room === "bedroom");
    const isPlaced = ends.every(({ room }) => room !== undefined);
    return isPlaced && lengthOf(silence) >= LONG_SILENCE_MS && !isAbed && !isUsualNight(silence);
  });
  return joined(inOrder([...betweenDoors(signs), ...unseen]));
}
