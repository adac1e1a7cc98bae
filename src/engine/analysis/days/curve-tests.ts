// Goodness of fit, as in the paper cited in `model/routine.ts`: each kind of time in a diary against its distribution.
import { MINUTE_MS } from "../../calendar";
import type { Sample } from "../../mining/routine/curves";
import { type FitTest, testFit } from "../../stats/bootstrap";
import { type Family, fitFamilies } from "../../stats/fit";
import { type Histogram, histogramOf } from "../../stats/histogram";
import { randomStream } from "../../stats/random";
import { sortedCopy } from "../../stats/summary";

const MOST_TESTED = 300;

/** `isUsed` is false where the routine draws from the observed times instead, since no curve described them. */
export type CurveTest = FitTest & {
  activity: string;
  what: string;
  count: number;
  fromMinute?: number;
  histogram: Histogram;
  isUsed: boolean;
};

/** Samples of fewer than eight values are left out. */
export function testCurves(samples: Sample[]): CurveTest[] {
  return samples.flatMap(({ activity, what, values, distribution, fromMinute, paperFamily }) => {
    const resolution = values.every((ms) => ms % MINUTE_MS === 0) ? MINUTE_MS : 1000;
    const stride = Math.ceil(values.length / MOST_TESTED);
    const sorted = sortedCopy(
      values.filter((_, i) => i % stride === 0).map((ms) => Math.max(resolution / 2, ms)),
    );
    const [best] = fitFamilies(sorted);
    if (!best) return [];
    const isUsed = distribution.family !== "empirical" && distribution.family !== "fixed";
    const family = (isUsed ? distribution.family : (paperFamily ?? best.distribution.family)) as Family;
    const test = testFit(family, sorted, randomStream(0, activity, what), { resolution });
    const histogram = histogramOf(sorted, resolution, fromMinute === undefined ? 0 : sorted[0]);
    return { ...test, activity, what, count: sorted.length, fromMinute, histogram, isUsed };
  });
}
