// One walk, fitted round the courses that others already have.
import type { Route } from "../../site/routes";
import type { Site } from "../../site/site";
import { courseAlong, meetingOf } from "./course";
import { waysRound } from "./detours";
import { roomToWalk } from "./standing-room";
import { KNOT_METRES, waysThrough } from "./threading";
import { standingNear, type Walker, walkMs } from "./walker";

export type Timed = { route: Route; startMs: number };
export type Meeting = { other: Walker; atMs: number };

/** `walker` may be among `all`. */
type Scene = { site: Site; walker: Walker; all: readonly Walker[] };

const SPARE_METRES = 0.01;
const HESITATION_MS = 600;
/** Two meetings as close as this are dealt with together. */
const SAME_KNOT_MS = 2000;
const MOST = { hesitations: 60, swerves: 6, inAKnot: 14 };

const isStill = ({ other, atMs }: Meeting) => atMs > other.freeMs - 1;

function firstMeeting(
  walker: Walker,
  { route, startMs }: Timed,
  among: readonly Walker[],
): Meeting | undefined {
  const course = courseAlong(route, startMs, startMs + walkMs(walker, route));
  let first: Meeting | undefined;
  for (const other of among) {
    const atMs = other === walker ? undefined : meetingOf(course, other.course, walker.radius + other.radius);
    if (atMs !== undefined && (!first || atMs < first.atMs)) first = { other, atMs };
  }
  return first;
}

function* waysPast(
  { site, walker, all }: Scene,
  route: Route,
  metres: number,
  met: Meeting,
): Iterable<Route> {
  yield* waysRound(route, metres, roomToWalk(site));
  if (!isStill(met)) return;
  const knot = standingNear(all, met.other.at, KNOT_METRES)
    .filter((other) => other !== walker && other.freeMs < met.atMs + SAME_KNOT_MS)
    .map((other) => ({ at: other.at, gap: walker.radius + other.radius + SPARE_METRES }));
  if (knot.length <= MOST.inAKnot) yield* waysThrough(site, route, metres, knot);
}

/** The walk with its swerves, or the meeting that no swerve avoids. */
function swerving(scene: Scene, wanted: Timed): Timed | Meeting {
  const [{ walker, all }, { startMs }] = [scene, wanted];
  let [route, meeting] = [wanted.route, firstMeeting(walker, wanted, all)];
  for (let swerves = 0; meeting && swerves < MOST.swerves; swerves++) {
    const met: Meeting = meeting;
    const metres = Math.min(route.metres, ((met.atMs - startMs) / 1000) * walker.metresPerSecond);
    for (const round of waysPast(scene, route, metres, met)) {
      if (firstMeeting(walker, { route: round, startMs }, [met.other])) continue;
      const next = firstMeeting(walker, { route: round, startMs }, all);
      if (next && next.atMs < met.atMs + SAME_KNOT_MS && isStill(next)) continue;
      [route, meeting] = [round, next];
      break;
    }
    if (meeting === met) break;
  }
  return meeting ?? { route, startMs };
}

/** The earliest walk that meets nobody, or the meeting with someone who is standing in the way. */
export function fitted(scene: Scene, { route, startMs }: Timed): Timed | Meeting {
  if (scene.all.length === 1 || route.metres === 0) return { route, startMs };
  for (let hesitations = 0; ; hesitations++) {
    const found = swerving(scene, { route, startMs: startMs + hesitations * HESITATION_MS });
    if (!("other" in found) || isStill(found) || hesitations === MOST.hesitations) return found;
  }
}
