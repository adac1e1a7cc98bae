// Three ways in which two sets of sequences can differ. Each is 0 for identical sets and 1 for disjoint ones.
import type { Chain } from "../../mining/corpus/chain";
import { BLANK, type TripleCounts, tripleOf } from "../../mining/triples";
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
 * From held-out observations to a model, to a plain chain and to the observations that both were counted from.
 * `gapClosed` is null where the chain is already at that floor.
 */
export type Distances = { model: number; chain: number; floor: number; gapClosed: number | null };

const SMALLEST_GAP = 0.002;

export function distancesBy<Counts>(
  distance: (real: Counts, other: Counts) => number,
  sets: Record<"tested" | "model" | "chain" | "trained", Counts>,
): Distances {
  const [model, chain, floor] = [sets.model, sets.chain, sets.trained].map((set) =>
    distance(sets.tested, set),
  );
  return {
    model,
    chain,
    floor,
    gapClosed: chain - floor > SMALLEST_GAP ? (chain - model) / (chain - floor) : null,
  };
}

export type Shares = (key: number) => number;

export function sharesOf(counts: TripleCounts): Shares {
  const total = sum([...counts.values()]);
  return (key) => (counts.get(key) ?? 0) / total;
}

export function distanceTo(real: TripleCounts, shares: Shares): number {
  const realShares = sharesOf(real);
  return Math.max(0, 1 - sum([...real.keys()].map((key) => Math.min(realShares(key), shares(key)))));
}

/**
 * The shares that a plain chain gives in the long run. They need no sampling: a chain makes each move, on average,
 * exactly as often as the observations that it was counted from.
 */
export function chainShares(chain: Chain): Shares {
  const edge = chain.length - 1;
  const totals = chain.map((counts) => sum(counts));
  const windows = sum(totals) + totals[edge];
  return (key) => {
    const [a, b, c] = tripleOf(key).map((task) => (task === BLANK ? edge : task));
    if (b === edge) return (a === edge ? chain[edge][c] : chain[a][edge]) / windows;
    return chain[a][b] === 0 ? 0 : (chain[a][b] * chain[b][c]) / totals[b] / windows;
  };
}
