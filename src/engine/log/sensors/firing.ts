import type { Firings } from "../../firings";
import { sortedCopy, sortedQuantile } from "../../stats/summary";
import { MOMENT_MS, type SensorLog } from "./sensor-log";
import { outside, type Span } from "./spans";

/** `source` indexes the log's sources. */
export type Firing = Span & { source: number };

export const FEWEST_TO_TIME = 20;

/** Those of the wanted sources, in order of start. One that runs into a gap in the recording ends there. */
export function firingsInOrder(
  { sources, gaps }: SensorLog,
  isWanted: (source: number) => boolean,
): Firing[] {
  return sources
    .flatMap(({ firings: { onMs, offMs } }, source) => {
      const own = isWanted(source)
        ? Array.from(onMs, (startMs, row) => ({ startMs, endMs: offMs[row], source, row }))
        : [];
      return outside(own, gaps).filter(({ startMs, row }) => startMs === onMs[row]);
    })
    .sort((a, b) => a.startMs - b.startMs);
}

/**
 * How long a sensor stays on after its cause has gone, from its briefest firings, or the given `quantile` of them.
 * Undefined if it has too few, or the log does not say when they end.
 */
export function holdMsIn({ onMs, offMs }: Firings, quantile = 0.1): number | undefined {
  // Firings that have lost their ends say nothing.
  const lengths = sortedCopy(onMs.map((ms, row) => offMs[row] - ms).filter((ms) => ms !== MOMENT_MS));
  if (lengths.length < Math.max(FEWEST_TO_TIME, onMs.length / 2)) return undefined;
  return Math.max(0, sortedQuantile(lengths, quantile) - MOMENT_MS);
}
