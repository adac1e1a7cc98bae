// The times behind a task's duration or wait, as a histogram, with every family of curves fitted to them.
import type { Distribution } from "../stats/distribution";
import { empiricalOf, fitFamilies } from "../stats/fit";
import { sortedCopy, sortedQuantile } from "../stats/summary";
import type { Corpus } from "./corpus";
import { clockResolutionMs, taskTimes } from "./step-times";
import { durationKind } from "./tasks";

const MOST_BARS = 20;
/** A few very long times would otherwise squeeze the rest into one bar. */
const SHARE_SHOWN = 0.95;

export type TimingEvidence = {
  count: number;
  /** Bar n counts the times from `firstMs + n * widthMs` up to the next bar's. */
  histogram: { firstMs: number; widthMs: number; counts: number[]; beyond: number };
  /** Best first, and last the times themselves. `distance` is Kolmogorov-Smirnov's. */
  fits: { distribution: Distribution; distance: number }[];
};

export type TimingReader = (taskName: string, of: "duration" | "wait") => TimingEvidence | undefined;

export function timingReader(corpus: Corpus): TimingReader {
  const resolutionMs = clockResolutionMs(corpus);
  const all = taskTimes(corpus, resolutionMs);
  return (taskName, of) => {
    const times = all[corpus.taskNames.indexOf(taskName)];
    if (!times) return undefined;
    const kind = durationKind(times);
    const sorted = sortedCopy(of === "wait" ? times.waits : times[kind]);
    if (sorted.length === 0) return undefined;
    const tickMs = of === "duration" && times.shared[kind] > 0 ? 0 : resolutionMs;
    const fits = fitFamilies(sorted, tickMs).map(({ distribution, ks }) => ({
      distribution,
      distance: ks.distance,
    }));
    return {
      count: sorted.length,
      histogram: histogramOf(sorted, tickMs),
      fits: [...fits, { distribution: empiricalOf(sorted), distance: 0 }],
    };
  };
}

/** Bars hold whole ticks of the clock and are centred on them, so that rounding draws no comb. */
function histogramOf(sorted: Float64Array, tickMs: number): TimingEvidence["histogram"] {
  const topMs = Math.min(
    sorted[sorted.length - 1],
    1.25 * sortedQuantile(sorted, SHARE_SHOWN) || Number.POSITIVE_INFINITY,
  );
  const bars = Math.min(MOST_BARS, 4 + Math.ceil(Math.sqrt(sorted.length)));
  const widthMs = (tickMs || 1) * Math.ceil((topMs + 1) / bars / (tickMs || 1));
  const firstMs = -tickMs / 2;
  const counts = new Array<number>(Math.floor((topMs - firstMs) / widthMs) + 1).fill(0);
  let beyond = 0;
  for (const ms of sorted) {
    const bar = Math.floor((ms - firstMs) / widthMs);
    if (bar < counts.length) counts[bar]++;
    else beyond++;
  }
  return { firstMs, widthMs, counts, beyond };
}
