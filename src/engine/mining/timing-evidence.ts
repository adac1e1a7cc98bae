// The times behind a task's duration or wait, as a histogram, with every family of curves fitted to them.
import type { Distribution } from "../stats/distribution";
import { empiricalOf, fitFamilies } from "../stats/fit";
import { type Histogram, histogramOf } from "../stats/histogram";
import { sortedCopy } from "../stats/summary";
import type { Corpus } from "./corpus/corpus";
import { clockResolutionMs, taskTimes } from "./corpus/step-times";
import { durationKind } from "./tasks";

export type TimingEvidence = {
  count: number;
  histogram: Histogram;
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
    const fitted = fitFamilies(sorted, tickMs);
    const fits = fitted.map(({ distribution, ks }) => ({ distribution, distance: ks.distance }));
    fits.push({ distribution: empiricalOf(sorted), distance: 0 });
    return { count: sorted.length, histogram: histogramOf(sorted, tickMs), fits };
  };
}
