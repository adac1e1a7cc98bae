// The plain Markov chain, which every refinement has to beat.
import { sum } from "../../stats/summary";
import type { Corpus } from "./corpus";

/** How often each task followed each. The last row is the start, and the last column the end. */
export type Chain = Uint32Array[];

export function emptyChain(taskCount: number): Chain {
  return Array.from({ length: taskCount + 1 }, () => new Uint32Array(taskCount + 1));
}

export function chainOf({ taskNames, tasks, offsets }: Corpus): Chain {
  const edge = taskNames.length;
  const chain = emptyChain(edge);
  for (let member = 0; member + 1 < offsets.length; member++) {
    let from = edge;
    for (let step = offsets[member]; step < offsets[member + 1]; step++) {
      chain[from][tasks[step]]++;
      from = tasks[step];
    }
    chain[from][edge]++;
  }
  return chain;
}

/** Witten-Bell smoothing: counts leave to `fallback` as much weight as they have distinct outcomes. */
function smoothed(counts: ArrayLike<number>, fallback: ArrayLike<number>): Float64Array {
  const distinct = Array.from(counts).filter((count) => count > 0).length || 1;
  const total = sum(counts) + distinct;
  return Float64Array.from(fallback, (chance, i) => (counts[i] + distinct * chance) / total);
}

/** How common each task is overall, smoothed towards all being alike, and each row smoothed towards that. */
export function smoothedChain(chain: Chain): { overall: Float64Array; after: Float64Array[] } {
  const totals = chain.map((_, to) => sum(chain.map((counts) => counts[to])));
  const overall = smoothed(totals, new Float64Array(chain.length).fill(1 / chain.length));
  return { overall, after: chain.map((counts) => smoothed(counts, overall)) };
}
