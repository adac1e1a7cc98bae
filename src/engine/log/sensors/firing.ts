import type { SensorLog } from "./sensor-log";
import { outside, type Span } from "./spans";

/** `source` indexes the log's sources. */
export type Firing = Span & { source: number };

/** Those of the wanted sources, in order of start. One that runs into a gap in the recording ends there. */
export function firingsInOrder(
  { sources, gaps }: SensorLog,
  isWanted: (source: number) => boolean,
): Firing[] {
  return sources
    .flatMap(({ firings: { onMs, offMs } }, source) => {
      if (!isWanted(source)) return [];
      const own = Array.from(onMs, (startMs, row) => ({ startMs, endMs: offMs[row], source }));
      const resumed = new Set(gaps.map(({ endMs }) => endMs));
      const began = new Set(own.flatMap(({ startMs }) => (resumed.has(startMs) ? startMs : [])));
      return outside(own, gaps).filter(({ startMs }) => !resumed.has(startMs) || began.has(startMs));
    })
    .sort((a, b) => a.startMs - b.startMs);
}
