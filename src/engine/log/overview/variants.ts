import type { Log } from "../log";

/** The observations that share each sequence of tasks, the commonest sequence first. */
export function variantsOf(log: Log): number[][] {
  const bySequence = new Map<string, number[]>();
  for (let o = 0; o < log.observationNames.length; o++) {
    const key = log.tasks.subarray(log.offsets[o], log.offsets[o + 1]).join();
    const observations = bySequence.get(key);
    if (observations) observations.push(o);
    else bySequence.set(key, [o]);
  }
  return [...bySequence.values()].sort((a, b) => b.length - a.length);
}
