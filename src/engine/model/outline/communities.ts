// Groups of tasks that follow each other more than chance would have it: modularity, raised by greedy merging (Clauset,
// Newman and Moore, 2004) and then by moving single tasks. Unlike Louvain's method, merging can go on to a given number
// of groups. We also hold apart tasks that come at different stages, such as coming in and going out by the same door.
import { sum } from "../../stats/summary";

export const MOST_SECTIONS = 9;

/** Fewer tasks are read easily without sections. */
export const FEWEST_TO_DIVIDE = 10;

/** Above 1, it favours smaller groups. */
const RESOLUTION = 1.4;
/** What it costs to join a task from the very start with one from the very end, in multiples of their chance meetings. */
const STAGE_COST = 12;
const MOST_SWEEPS = 20;
/** A share of all steps. */
const RARE = 0.02;

/** By task: how often each other task came next, and how far through an observation it comes, from 0 to 1. */
export type Traffic = { moves: ArrayLike<number>[]; stages: number[] };

/** What modularity gains from each two tasks being together. */
function affinitiesOf({ moves, stages }: Traffic): number[][] {
  const links = stages.map((_, a) => stages.map((_, b) => (a === b ? 0 : moves[a][b] + moves[b][a])));
  const degrees = links.map(sum);
  const total = sum(degrees) || 1;
  return links.map((row, a) =>
    row.map((link, b) => {
      const apart = stages[a] - stages[b];
      const chance = (degrees[a] * degrees[b]) / total;
      return a === b ? 0 : link - chance * (RESOLUTION + STAGE_COST * apart * apart);
    }),
  );
}

/** Joins the two groups with most to gain, for as long as there are too many or the gain is above `least`. */
function joined(start: number[][], affinities: number[][], least: number): number[][] {
  const groups = start.map((group) => [...group]);
  const gains = groups.map((one) =>
    groups.map((other) => sum(one.map((a) => sum(other.map((b) => affinities[a][b]))))),
  );
  while (groups.length > 2) {
    let [kept, gone] = [0, 1];
    for (let a = 0; a < groups.length; a++)
      for (let b = a + 1; b < groups.length; b++) if (gains[a][b] > gains[kept][gone]) [kept, gone] = [a, b];
    if (groups.length <= MOST_SECTIONS && gains[kept][gone] <= least) break;
    groups[kept].push(...groups[gone]);
    gains[kept] = gains[kept].map((gain, other) => gain + gains[gone][other]);
    for (const [other, row] of gains.entries()) row[kept] = gains[kept][other];
    for (const list of [groups, ...gains, gains]) list.splice(gone, 1);
  }
  return groups;
}

/** Merging cannot take back an early mistake, so each task then goes to the group that suits it best. */
function settled(groups: number[][], affinities: number[][]): number[][] {
  for (let sweep = 0, hasMoved = true; hasMoved && sweep < MOST_SWEEPS; sweep++) {
    hasMoved = false;
    for (const [task, row] of affinities.entries()) {
      const gainIn = (group: number[]) => sum(group.map((other) => row[other]));
      const own = groups.find((group) => group.includes(task)) as number[];
      const best = groups.reduce((a, b) => (b.length > 0 && gainIn(b) > gainIn(a) ? b : a), own);
      if (best === own) continue;
      best.push(...own.splice(own.indexOf(task), 1));
      hasMoved = true;
    }
  }
  return groups.filter((group) => group.length > 0);
}

/** A rare task that belongs with no other joins the group of the task nearest to it in stage. */
function withoutStrays(groups: number[][], { moves, stages }: Traffic): number[][] {
  const timesDone = stages.map((_, task) => sum(moves[task]));
  const isStray = ([task, other]: number[]) => other === undefined && timesDone[task] < RARE * sum(timesDone);
  const kept = groups.filter((group) => !isStray(group));
  if (kept.length < 2) return groups;
  const placed = kept.flat();
  for (const [task] of groups.filter(isStray)) {
    const apart = (other: number) => Math.abs(stages[other] - stages[task]);
    const nearest = placed.reduce((a, b) => (apart(b) < apart(a) ? b : a));
    kept.find((group) => group.includes(nearest))?.push(task);
  }
  return kept;
}

/** At most `MOST_SECTIONS` groups, which between them hold every task once. */
export function communitiesOf(traffic: Traffic): number[][] {
  const affinities = affinitiesOf(traffic);
  const alone = traffic.stages.map((_, task) => [task]);
  return withoutStrays(settled(joined(alone, affinities, 0), affinities), traffic);
}

/** Groups that are given, with the closest joined if there are too many. */
export function fewEnough(groups: number[][], traffic: Traffic): number[][] {
  return joined(groups, affinitiesOf(traffic), Number.POSITIVE_INFINITY);
}

/** From the earliest group to the latest. `weights` are how often each task is done. */
export function byStage(groups: number[][], { stages }: Traffic, weights: ArrayLike<number>): number[][] {
  const stageOf = (group: number[]) =>
    sum(group.map((task) => stages[task] * weights[task])) / (sum(group.map((task) => weights[task])) || 1);
  return groups
    .map((group) => group.toSorted((a, b) => weights[b] - weights[a] || a - b))
    .sort((a, b) => stageOf(a) - stageOf(b) || a[0] - b[0]);
}
