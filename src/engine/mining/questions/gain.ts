// Cross-validates a division: every observation is predicted from all the others, before and after it.

import { ln } from "../../stats/math";
import type { Choices } from "./choices";

/** In nats, with its standard error over observations. */
type Gain = { nats: number; error: number };

/** Given a group of choices, tells what dividing it in two gains. */
export type GainMeter = (rows: Uint32Array) => (halves: Uint32Array[]) => Gain;

/** Smoothing is Witten-Bell's, from the group to all the choices, and on to even shares. */
export function gainMeter(choices: Choices): GainMeter {
  const { outcomes, members, targets } = choices;
  const chances = () => new Float64Array(outcomes.length);
  const [chain, before, after] = [chances(), chances(), chances()];
  const priors = chances().fill(1 / targets.length);
  predictLeftOut(choices, Uint32Array.from(outcomes.keys()), priors, chain);
  return (rows) => {
    if (rows.length === outcomes.length) before.set(chain);
    else predictLeftOut(choices, rows, chain, before);
    return (halves) => {
      for (const half of halves) predictLeftOut(choices, half, chain, after);
      let [nats, squares, observations, own] = [0, 0, 0, 0];
      for (let i = 0; i < rows.length; i++) {
        own += ln(after[rows[i]] / before[rows[i]]);
        if (members[rows[i + 1]] === members[rows[i]]) continue;
        nats += own;
        squares += own * own;
        observations++;
        own = 0;
      }
      return { nats, error: Math.sqrt(Math.max(0, squares - (nats * nats) / observations)) };
    };
  };
}

/** Writes the chance of each row's outcome, as counted from the rows of the other observations. */
function predictLeftOut(
  { outcomes, members, targets }: Choices,
  rows: Uint32Array,
  fallback: Float64Array,
  chances: Float64Array,
): void {
  const counts = new Int32Array(targets.length);
  let distinct = 0;
  for (const row of rows) if (counts[outcomes[row]]++ === 0) distinct++;
  for (let first = 0, end = 0; first < rows.length; first = end) {
    for (; end < rows.length && members[rows[end]] === members[rows[first]]; end++) {
      if (--counts[outcomes[rows[end]]] === 0) distinct--;
    }
    const [others, weight] = [rows.length - (end - first), distinct || 1];
    for (let i = first; i < end; i++) {
      chances[rows[i]] = (counts[outcomes[rows[i]]] + weight * fallback[rows[i]]) / (others + weight);
    }
    for (let i = first; i < end; i++) if (counts[outcomes[rows[i]]]++ === 0) distinct++;
  }
}

/** The chance of drawing `total` passes, smoothed towards a loop that repeats by chance. Leaves out one of its kind. */
function chanceOfTotal(totals: Map<number, number>, total: number): number {
  let [observations, passes] = [0, 0];
  for (const [each, count] of totals) {
    observations += count;
    passes += each * count;
  }
  const alike = (totals.get(total) ?? 0) - 1;
  const weight = totals.size - Number(alike === 0) || 1;
  const stopping = observations / (passes + 1);
  let byChance = stopping;
  for (let pass = 1; pass < total && byChance > 1e-200; pass++) byChance *= 1 - stopping;
  return (alike + weight * byChance) / (observations - 1 + weight);
}

/** A rule on the drawn number of passes sees the future, so the log loss of predicting that number is charged to it. */
export function costOfDrawing(totals: Map<number, number>): number {
  return [...totals].reduce((cost, [total, count]) => cost - count * ln(chanceOfTotal(totals, total)), 0);
}
