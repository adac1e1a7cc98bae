// A log's gaps are no silence of hers, so the monitor must neither learn from them nor raise alarms about them.

import { DAY_MS } from "../calendar";
import type { Firings } from "../firings";
import { countBelow } from "../stats/summary";

type Span = { startMs: number; endMs: number };

export type LoggedPeriod = Span & { gaps?: Span[] };

/** Whole days are cut out from the start of each gap, which keeps every firing's time of day. `realMs` undoes the shift. */
export function withGapsClosed(
  firings: readonly Firings[],
  { startMs, endMs, gaps = [] }: LoggedPeriod,
): Span & { firings: Firings[]; realMs(ms: number): number } {
  const cuts: (Span & { beforeMs: number })[] = [];
  let cutMs = 0;
  for (const gap of gaps) {
    const fromMs = Math.max(gap.startMs, cuts.at(-1)?.endMs ?? startMs);
    const ms = DAY_MS * Math.ceil((gap.endMs - fromMs) / DAY_MS);
    if (ms <= 0) continue;
    cuts.push({ startMs: fromMs, endMs: fromMs + ms, beforeMs: cutMs });
    cutMs += ms;
  }
  const endsMs = cuts.map((cut) => cut.endMs);
  const nextCut = (ms: number) => cuts.at(countBelow(endsMs, ms));
  const closed = (ms: number) => Math.min(ms, nextCut(ms)?.startMs ?? ms) - (nextCut(ms)?.beforeMs ?? cutMs);
  return {
    startMs,
    endMs: closed(endMs),
    firings: firings.map(({ onMs, offMs }) => {
      const isKept = (_: number, row: number) =>
        onMs[row] < (nextCut(onMs[row])?.startMs ?? Number.POSITIVE_INFINITY);
      return { onMs: onMs.filter(isKept).map(closed), offMs: offMs.filter(isKept).map(closed) };
    }),
    realMs: (ms) => ms + (cuts.find((cut) => ms <= cut.startMs - cut.beforeMs)?.beforeMs ?? cutMs),
  };
}
