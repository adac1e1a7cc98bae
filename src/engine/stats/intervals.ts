import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { quantile } from "./distribution";
import { exp, ln } from "./math";
import { average, shareInterval, sortedCopy, sortedQuantile, sum, sumOfSquaredDeviations } from "./summary";

/** A mean with its 95% interval. */
export type Estimate = { mean: number; low: number; high: number };

export function variance(values: number[]): number {
  return sumOfSquaredDeviations(values) / (values.length - 1);
}

/** Of the mean of two or more independent values. */
export function chanceIn(values: number[]): Doubt {
  return { variance: variance(values) / values.length, freedom: values.length - 1 };
}

/** Student's interval for the mean of two or more independent values, widened by any other doubts. */
export function estimateOf(values: number[], others: readonly Doubt[] = []): Estimate {
  const [mean, chance] = [average(values), chanceIn(values)];
  const margin = Math.max(marginOf([chance]), marginOf([chance, ...others]));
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

/** A ratio of sums over independent units, with the variance of its error. */
export type Ratio = Estimate & { amount: number; outOf: number; units: number; variance: number };

/**
 * Units with nothing to be out of are passed over. A share has Wilson's interval, on as many trials as its spread
 * between units is worth, and anything else Student's. With one unit that is left as NaN.
 */
export function ratioEstimate(
  amounts: ArrayLike<number>,
  outOfs: ArrayLike<number>,
  isShare: boolean,
): Ratio {
  const [amount, outOf] = [sum(amounts), sum(outOfs)];
  const mean = amount / outOf;
  let [units, squares] = [0, 0];
  for (let i = 0; i < outOfs.length; i++) {
    const residual = amounts[i] - mean * outOfs[i];
    squares += residual * residual;
    if (outOfs[i] > 0) units++;
  }
  const variance = (squares * units) / (units - 1) / (outOf * outOf);
  const ratio = { amount, outOf, units, variance, mean };
  if (isShare) {
    const trials = squares > 0 ? Math.min(outOf, (mean * (1 - mean) * outOf * outOf) / squares) : units;
    const [low, high] = shareInterval(mean * trials, trials);
    return { ...ratio, low, high };
  }
  const margin = marginOf([{ variance, freedom: units - 1 }]);
  return { ...ratio, low: Math.max(0, mean - margin), high: mean + margin };
}

/** One independent source of error in an estimate. */
export type Doubt = { variance: number; freedom: number };

/** Half the width of a 95% interval, with Welch and Satterthwaite's degrees of freedom. */
export function marginOf(doubts: readonly Doubt[]): number {
  const total = sum(doubts.map((each) => each.variance));
  if (!(total > 0)) return total;
  const weights = doubts.map(({ variance: part, freedom }) => (part > 0 ? (part * part) / freedom : 0));
  return tQuantile(0.975, (total * total) / sum(weights)) * Math.sqrt(total);
}
