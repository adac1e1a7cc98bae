import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { quantile } from "./distribution";
import { exp, ln } from "./math";
import { average, shareInterval, sortedCopy, sortedQuantile, sum, sumOfSquaredDeviations } from "./summary";

/** A mean with its 95% interval. */
export type Estimate = { mean: number; low: number; high: number };

export function variance(values: number[]): number {
  return sumOfSquaredDeviations(values) / (values.length - 1);
}

/**
 * Student's interval for the mean of two or more independent values. `groups` are more values of the same kind, each
 * from a model of its own; their variance beyond chance widens the interval, as uncertainty of the model.
 */
export function estimateOf(values: number[], groups: number[][] = []): Estimate {
  const [mean, ofRuns] = [average(values), variance(values) / values.length];
  let margin = tQuantile(0.975, values.length - 1) * Math.sqrt(ofRuns);
  if (groups.length > 1) {
    const chance = average(groups.map((group) => variance(group) / group.length));
    const ofModels = Math.max(0, variance(groups.map(average)) - chance);
    if (ofModels > 0)
      margin = Math.max(margin, tQuantile(0.975, groups.length - 1) * Math.sqrt(ofRuns + ofModels));
  }
  return { mean, low: mean - margin, high: mean + margin };
}

/** Combines two intervals that need not be symmetric, as Newcombe's method does for two shares. */
export function differenceBetween(is: Estimate, was: Estimate): Estimate {
  const both = (a: number, b: number) => Math.sqrt(a * a + b * b);
  const mean = is.mean - was.mean;
  return {
    mean,
    low: mean - both(is.mean - is.low, was.high - was.mean),
    high: mean + both(is.high - is.mean, was.mean - was.low),
  };
}

/** Wilson's interval. */
export function shareEstimate(count: number, trials: number): Estimate {
  const [low, high] = shareInterval(count, trials);
  return { mean: count / trials, low, high };
}

/** Too few values have a median, but no interval. */
export type Median = { median: number; low?: number; high?: number };

/** Between the order statistics that the sign test leaves. That takes six values or more. */
export function medianEstimate(values: readonly number[]): Median {
  const sorted = sortedCopy(values);
  const { length } = sorted;
  const median = sortedQuantile(sorted, 0.5);
  let rank = -1;
  // The chance of so few values below the median, a binomial term at a time.
  for (let lnTerm = -length * ln(2), tail = exp(lnTerm); tail <= 0.025; tail += exp(lnTerm)) {
    rank++;
    lnTerm += ln((length - rank) / (rank + 1));
  }
  return rank < 0 ? { median } : { median, low: sorted[rank], high: sorted[length - 1 - rank] };
}

/**
 * A weekly rate from the counts in runs of equal length. The interval is Garwood's for a Poisson count, widened when
 * the runs differ by more than chance, as they do when alarms come in bursts.
 */
export function weeklyRate(counts: number[], weeksEach: number): Estimate {
  const mean = average(counts);
  const dispersion = mean > 0 && counts.length > 1 ? Math.max(1, variance(counts) / mean) : 1;
  const [shape, scale] = [sum(counts) / dispersion, dispersion / (weeksEach * counts.length)];
  return {
    mean: mean / weeksEach,
    low: shape > 0 ? quantile({ family: "gamma", shape, scale }, 0.025) : 0,
    high: quantile({ family: "gamma", shape: shape + 1, scale }, 0.975),
  };
}
