// Three ways in which two sets of sequences can differ. Each is 0 for identical sets and 1 for disjoint ones.
import { average, sum } from "../../stats/summary";
import type { Tally } from "./tally";

/** Half the summed differences between two lists of counts, each taken as shares of its own total. */
function shareDistance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const [totalA, totalB] = [sum(a), sum(b)];
  if (totalA === 0 || totalB === 0) return totalA === totalB ? 0 : 1;
  let difference = 0;
  for (let i = 0; i < a.length; i++) difference += Math.abs(a[i] / totalA - b[i] / totalB);
  return difference / 2;
}

/** In the shares of every three tasks in a row. */
export function trigramDistance(real: Pick<Tally, "triples">, other: Pick<Tally, "triples">): number {
  const keys = [...new Set([...real.triples.keys(), ...other.triples.keys()])];
  const [a, b] = [real, other].map(({ triples }) => keys.map((key) => triples.get(key) ?? 0));
  return shareDistance(a, b);
}

/** In how often an observation does a task, averaged over the tasks of the real ones. */
export function countDistance(real: Tally, other: Tally): number {
  return average(
    real.times.flatMap((times, task) =>
      times[0] < real.observations ? shareDistance(times, other.times[task]) : [],
    ),
  );
}

/** In which of every two tasks was begun first. */
export function orderDistance(real: Tally, other: Tally): number {
  const [a, b] = [real, other].map(({ before }) => before.flatMap((row) => [...row]));
  return shareDistance(a, b);
}

/**
 * From held-out observations to a model, to a plain chain and to the observations that both were counted from, where
 * those are at hand. `gapClosed` is null without that floor, and where the chain is already at it.
 */
export type Distances = { model: number; chain: number; floor: number | null; gapClosed: number | null };

const SMALLEST_GAP = 0.002;

export function distancesBy<Counts>(
  distance: (real: Counts, other: Counts) => number,
  sets: { tested: Counts; model: Counts; chain: Counts; trained?: Counts },
): Distances {
  const [model, chain] = [sets.model, sets.chain].map((set) => distance(sets.tested, set));
  const floor = sets.trained === undefined ? null : distance(sets.tested, sets.trained);
  const hasGap = floor !== null && chain - floor > SMALLEST_GAP;
  return { model, chain, floor, gapClosed: hasGap ? (chain - model) / (chain - floor) : null };
}
