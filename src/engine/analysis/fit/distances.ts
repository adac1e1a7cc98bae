// The 3-gram distance: half the summed differences between the shares of every three tasks in a row.
import { type Chain, emptyChain } from "../../mining/corpus/chain";
import { BLANK, type TripleCounts, tripleOf } from "../../mining/triples";
import { sum } from "../../stats/summary";

export type Shares = (key: number) => number;

export function sharesOf(counts: TripleCounts): Shares {
  const total = sum([...counts.values()]);
  return (key) => (counts.get(key) ?? 0) / total;
}

/** 0 for identical, 1 for disjoint. Two sets of shares differ by whatever they do not have in common. */
export function distanceTo(real: TripleCounts, shares: Shares): number {
  const realShares = sharesOf(real);
  return Math.max(0, 1 - sum([...real.keys()].map((key) => Math.min(realShares(key), shares(key)))));
}

/** The moves that some triples were counted from. */
export function chainBehind(triples: TripleCounts, taskCount: number): Chain {
  const chain = emptyChain(taskCount);
  for (const [key, count] of triples) {
    const [, from, to] = tripleOf(key);
    if (from !== BLANK || to !== BLANK) chain[from < 0 ? taskCount : from][to < 0 ? taskCount : to] += count;
  }
  return chain;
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
