import { groupBy } from "../../maps";
import type { Log } from "../log";

/** The observations that share each sequence of tasks, the commonest sequence first. */
export function variantsOf(log: Log): number[][] {
  const bySequence = groupBy(log.observationNames.keys(), (o) =>
    log.tasks.subarray(log.offsets[o], log.offsets[o + 1]).join(),
  );
  return [...bySequence.values()].sort((a, b) => b.length - a.length);
}
