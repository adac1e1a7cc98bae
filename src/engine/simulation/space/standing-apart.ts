// A run lets any number of people stand at one spot. For the stage they are given room, which changes no time.
import { clearOf } from "../../site/clear-way";
import { direction, distance, grown, heading, moved, onBox, type Point } from "../../site/geometry";
import { CLEARANCE, obstaclesOf } from "../../site/obstacles";
import type { Route } from "../../site/routes";
import type { Site } from "../../site/site";
import type { Rest, Spot } from "../../site/spots";
import { sum } from "../../stats/summary";
import type { BodyTrack, Trace } from "../trace/trace";

type IsClear = (from: Point, to: Point) => boolean;

const ELBOW_ROOM_METRES = { person: 0.3, dog: 0.5 };
const RINGS_METRES = [0.65, 0.85, 1.3, 1.9, 2.5];
/** From the way that the spot faces: alongside it first, then behind. */
const BEARINGS = [90, -90, 135, -135, 180, 112, -112, 157, -157, 60, -60, 30, -30, 0];
/** Someone lying down, either side of her hips. */
const HALF_LENGTH_METRES = 0.72;

function clearOn(site: Site): IsClear {
  return clearOf(obstaclesOf(site).map((box) => grown(box, CLEARANCE)));
}

/** The other places from which a spot can be used, nearest first. */
function placesAround(spot: Spot, isClear: IsClear): Spot[] {
  const frame = { centre: spot.at, front: spot.facing, width: 0, depth: 0 };
  return RINGS_METRES.flatMap((metres) =>
    BEARINGS.map(heading).map(({ x, y }) => onBox(frame, x * metres, y * metres)),
  )
    .filter((at) => isClear(spot.at, at))
    .map((at) => ({ ...spot, at, facing: direction(at, onBox(frame, 0, 0.7)), rest: undefined }));
}

function extended({ points: old }: Route, from: Point, to: Point, isClear: IsClear): Route {
  const points = [from, ...old, to];
  while (points.length > 2 && isClear(from, points[2])) points.splice(1, 1);
  while (points.length > 2 && isClear(points[points.length - 3], to)) points.splice(-2, 1);
  return { points, metres: sum(points.slice(1).map((point, leg) => distance(points[leg], point))) };
}

/** The trace, with whoever finds a spot taken standing beside it. */
export function standingApart(site: Site, trace: Trace): Trace {
  const isMover = ({ figure }: BodyTrack) => figure !== "patient" && figure !== "ball";
  if (trace.bodies.filter(isMover).length < 2) return trace;
  const isClear = clearOn(site);
  const [spots, routes] = [[...trace.spots], [...trace.routes]];
  const bodies = trace.bodies.map(({ walks, ...body }) => ({
    ...body,
    walks: { ...walks, spot: walks.spot.slice(), route: walks.route.slice() },
  }));
  const movers = bodies.filter(isMover).map((body) => ({
    body,
    room: ELBOW_ROOM_METRES[body.figure === "dog" ? "dog" : "person"],
    spot: -1,
    leavesMs: Number.NEGATIVE_INFINITY,
  }));
  const arrivals = movers
    .flatMap((mover) =>
      [trace.startMs, ...mover.body.walks.endMs].map((atMs, i) => ({ mover, atMs, row: i - 1 })),
    )
    .sort((a, b) => a.atMs - b.atMs);
  const around = new Map<number, number[]>();
  const detours = new Map<string, number>();

  for (const { mover, atMs, row } of arrivals) {
    const { walks, firstSpot } = mover.body;
    const wanted = row < 0 ? firstSpot : walks.spot[row];
    const others = movers.filter((other) => other !== mover && other.leavesMs >= atMs);
    const isFree = (spot: number) =>
      others.every((other) => distance(spots[spot].at, spots[other.spot].at) >= mover.room + other.room);
    let spot = wanted;
    if (!isFree(wanted)) {
      const beside =
        around.get(wanted) ?? placesAround(spots[wanted], isClear).map((each) => spots.push(each) - 1);
      around.set(wanted, beside);
      spot = beside.find(isFree) ?? wanted;
    }
    if (row < 0) mover.body.firstSpot = spot;
    else if (Math.max(spot, mover.spot) >= trace.spots.length) {
      const key = `${mover.spot} ${walks.route[row]} ${spot}`;
      const detour = () => extended(routes[walks.route[row]], spots[mover.spot].at, spots[spot].at, isClear);
      walks.route[row] = detours.get(key) ?? routes.push(detour()) - 1;
      walks.spot[row] = spot;
      detours.set(key, walks.route[row]);
    }
    mover.spot = spot;
    mover.leavesMs = walks.startMs[row + 1] ?? Number.POSITIVE_INFINITY;
  }
  return { ...trace, spots, routes, bodies };
}

/** The nearest stretch of open floor for someone who falls at the spot, if the room has one. */
export function floorToFallOn(site: Site, spot: Spot): Rest | undefined {
  const isClear = clearOn(site);
  const ways = Array.from({ length: 12 }, (_, way) => heading(way * 30));
  for (let metres = 0; metres < 1.3; metres += 0.2) {
    for (const at of ways.map((way) => moved(spot.at, way, metres))) {
      const fits = (way: Point) =>
        isClear(moved(at, way, HALF_LENGTH_METRES), moved(at, way, -HALF_LENGTH_METRES));
      const facing = isClear(spot.at, at) && ways.find(fits);
      if (facing) return { at, facing, height: 0.12, lying: true };
    }
  }
  return undefined;
}
