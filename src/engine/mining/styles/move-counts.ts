// Observations as counts of their moves, and the evidence that some groups of them follow different chains.

import { exp, ln, lnGamma } from "../../stats/math";
import { frequencies, sum } from "../../stats/summary";
import { type Corpus, sequenceOf } from "../corpus/corpus";

/** The penalty, in nats, for each task after which the groups have probabilities of their own. */
const COST_OF_DIFFERING = 2;

export type MoveCounts = {
  /** For each observation, the moves that it made and how often. Moves are numbered row by row. */
  made: { moves: Int32Array; counts: Int32Array }[];
  /** The moves out of each task: numbers `first` up to `end`. */
  rows: { first: number; end: number }[];
  moves: { from: number; to: number }[];
};

/** `ignored` tasks are stepped over. */
export function countMoves(corpus: Corpus, ignored: number[]): MoveCounts {
  const edge = corpus.taskNames.length;
  const tallies = Array.from(corpus.members, (_, member) => {
    const path = [edge, ...sequenceOf(corpus, member).filter((task) => !ignored.includes(task)), edge];
    return frequencies(path.slice(1).map((to, i) => path[i] * (edge + 1) + to));
  });
  const keys = [...new Set(tallies.flatMap((tally) => [...tally.keys()]))].sort((a, b) => a - b);
  const numbers = new Map(keys.map((key, number) => [key, number]));
  const moves = keys.map((key) => ({ from: Math.floor(key / (edge + 1)), to: key % (edge + 1) }));
  const firsts = [...moves.keys()].filter((move) => moves[move].from !== moves[move - 1]?.from);
  return {
    moves,
    rows: firsts.map((first, row) => ({ first, end: firsts[row + 1] ?? moves.length })),
    made: tallies.map((tally) => ({
      moves: Int32Array.from(tally.keys(), (key) => numbers.get(key) ?? 0),
      counts: Int32Array.from(tally.values()),
    })),
  };
}

/** The moves of a group, given how much each observation belongs to it. */
export function movesOf({ made, moves }: MoveCounts, membership: (member: number) => number): Float64Array {
  const totals = new Float64Array(moves.length);
  made.forEach((each, member) => {
    const share = membership(member);
    if (share > 0)
      for (let i = 0; i < each.moves.length; i++) totals[each.moves[i]] += share * each.counts[i];
  });
  return totals;
}

/**
 * The log Bayes factor for the groups having chains of their own, which differ only after the tasks where that pays,
 * and each group's log-probability of every move relative to the others' (0 where they do not differ).
 */
export function contrast(
  { rows }: MoveCounts,
  groups: Float64Array[],
): { evidence: number; logChances: Float64Array[] } {
  const pooled = groups[0].map((_, move) => sum(groups.map((counts) => counts[move])));
  const logChances = groups.map((counts) => new Float64Array(counts.length));
  let evidence = 0;
  for (const { first, end } of rows) {
    const seen = [...pooled.subarray(first, end).keys()]
      .map((i) => first + i)
      .filter((move) => pooled[move] > 0);
    if (seen.length < 2) continue;
    const sizeOf = (counts: Float64Array) => sum(counts.subarray(first, end));
    const prior = seen.map((move) => (seen.length * pooled[move]) / sizeOf(pooled));
    const marginal = (counts: Float64Array) =>
      sum(seen.map((move, i) => lnGamma(prior[i] + counts[move]) - lnGamma(prior[i]))) +
      lnGamma(seen.length) -
      lnGamma(seen.length + sizeOf(counts));
    const gain = sum(groups.map(marginal)) - marginal(pooled) - COST_OF_DIFFERING;
    if (gain <= 0) continue;
    evidence += gain;
    groups.forEach((counts, group) => {
      const size = sizeOf(counts) + seen.length;
      for (const [i, move] of seen.entries()) logChances[group][move] = ln((counts[move] + prior[i]) / size);
    });
  }
  return { evidence, logChances };
}

/** The chance that an observation belongs to each group. */
export function membershipOf(
  { moves, counts }: MoveCounts["made"][number],
  logShares: number[],
  logChances: Float64Array[],
): number[] {
  const logs = logChances.map((logChance, group) => {
    let total = logShares[group];
    for (let i = 0; i < moves.length; i++) total += counts[i] * logChance[moves[i]];
    return total;
  });
  const top = Math.max(...logs);
  const odds = logs.map((each) => exp(each - top));
  const total = sum(odds);
  return odds.map((each) => each / total);
}
