// Changes to a route. Each is worked out once, so a long run walks the same few and its trace stays small.
import { getOrInsert, memoised } from "../../maps";
import { direction, distance, moved, type Point } from "../../site/geometry";
import type { Route } from "../../site/routes";
import { sum } from "../../stats/summary";
import { pointAlong } from "../trace/moment";

type IsClear = (from: Point, to: Point) => boolean;

/** To her right first, so that two who meet pass as they would. */
const ASIDE_METRES = [0.3, -0.3, 0.55, -0.55, 0.85, -0.85];
/** Either side of the meeting: where she is furthest out, and where she is back on her way. */
const [ABREAST_METRES, BACK_METRES] = [0.35, 1.2];
const MEETINGS_A_METRE = 4;

export function routeThrough(points: Point[]): Route {
  return { points, metres: sum(points.slice(1).map((point, leg) => distance(points[leg], point))) };
}

/** Without the bends that it has no need of. */
export function pulledTight(points: Point[], isClear: IsClear): Route {
  const kept = [points[0]];
  for (let next = 1; next < points.length - 1; next++)
    if (!isClear(kept[kept.length - 1], points[next + 1])) kept.push(points[next]);
  return routeThrough([...kept, points[points.length - 1]]);
}

export function bendsBetween({ points }: Route, fromMetres: number, toMetres: number): Point[] {
  let metres = 0;
  return points.filter((point, index) => {
    metres += distance(points[index - 1] ?? point, point);
    return metres > fromMetres && metres < toMetres;
  });
}

function swerves(route: Route, metres: number, isClear: IsClear): Route[] {
  const [leaves, first, second, rejoins] = [-BACK_METRES, -ABREAST_METRES, ABREAST_METRES, BACK_METRES].map(
    (by) => pointAlong(route, metres + by),
  );
  const { x, y } = direction(first, second);
  return ASIDE_METRES.flatMap((aside) => {
    const round = [leaves, ...[first, second].map((point) => moved(point, { x: -y, y: x }, aside)), rejoins];
    if (!round.every((point, leg) => leg === 0 || isClear(round[leg - 1], point))) return [];
    return routeThrough([
      ...bendsBetween(route, -1, metres - BACK_METRES),
      ...round,
      ...bendsBetween(route, metres + BACK_METRES, Number.POSITIVE_INFINITY),
    ]);
  });
}

const swervesOf = memoised((_: Route) => new Map<number, Route[]>());

/** The ways round someone who is met so far along the route, the slightest first. */
export function waysRound(route: Route, metres: number, isClear: IsClear): Route[] {
  const mark = Math.round(metres * MEETINGS_A_METRE);
  return getOrInsert(swervesOf(route), mark, () => swerves(route, mark / MEETINGS_A_METRE, isClear));
}
