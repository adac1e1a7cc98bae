// Where someone stands when the spot that she wants is taken, or when she has to let someone by.
import { getOrInsert, memoised } from "../../maps";
import { clearOf } from "../../site/clear-way";
import { direction, distance, grown, onBox, type Point } from "../../site/geometry";
import { CLEARANCE, obstaclesOf } from "../../site/obstacles";
import { roomAt, type Site } from "../../site/site";
import type { Spot } from "../../site/spots";

/** `way` leads from the spot that is being used to this one, and includes both. */
export type Stance = { spot: Spot; way: Point[]; isAlongside: boolean };

const STEP_METRES = 0.325;
export const STANCES_REACH_METRES = 6;
/** She would rather stand alongside than behind. */
const COST_OF_A_STEP_BACK = 0.12;
const NEIGHBOURS = [1, -1, 0].flatMap((across) => [0, -1, 1].map((ahead) => [across, ahead]));

/** Whether a person can walk straight from one point to another. */
export const roomToWalk = memoised((site: Site) =>
  clearOf(obstaclesOf(site).map((box) => grown(box, CLEARANCE))),
);

function spreadFrom(site: Site, used: Spot): Stance[] {
  const [isClear, room] = [roomToWalk(site), roomAt(site, used.at)];
  const frame = { centre: used.at, front: used.facing, width: 0, depth: 0 };
  const found = [{ spot: used, way: [used.at], isAlongside: true, across: 0, ahead: 0, cost: 0 }];
  const seen = new Set(["0 0"]);
  for (const from of found) {
    if (from.way.length * STEP_METRES * Math.SQRT2 > STANCES_REACH_METRES) continue;
    for (const [right, on] of NEIGHBOURS) {
      const [across, ahead] = [from.across + right, from.ahead + on];
      const at = onBox(frame, across * STEP_METRES, ahead * STEP_METRES);
      if (seen.has(`${across} ${ahead}`) || !isClear(from.spot.at, at) || roomAt(site, at) !== room) continue;
      seen.add(`${across} ${ahead}`);
      found.push({
        spot: {
          ...used,
          at,
          facing: direction(at, onBox(frame, 0, 0.7)),
          rest: used.isKept ? used.rest : undefined,
        },
        way: [...from.way, at],
        isAlongside: ahead === 0 && Math.abs(across) <= 2,
        cost: from.cost + distance(from.spot.at, at) + COST_OF_A_STEP_BACK * Math.abs(on),
        ...{ across, ahead },
      });
    }
  }
  return found.sort((a, b) => a.cost - b.cost);
}

const known = memoised((_: Site) => new WeakMap<Spot, Stance[]>());

/** The spot itself, and then the floor of its room that it can be used from, nearest first. */
export function stancesAt(site: Site, used: Spot): Stance[] {
  return getOrInsert(known(site), used, () => spreadFrom(site, used));
}
