// What many incidents and false alarms come to, with 95% intervals.
import { quantile } from "../../stats/distribution";
import { exp, ln } from "../../stats/math";
import { average, shareInterval, sortedCopy, sortedQuantile, sum } from "../../stats/summary";
import { noticedMs, type Outcome } from "./score";

export type Estimate = { value: number; low: number; high: number };

/** Too few values have a median, but no interval. */
export type Median = { value: number; low?: number; high?: number };

/**
 * Unfinished incidents are not counted. `delayMs` is the median among all that were noticed, in time or not, so that a
 * short deadline cannot flatter it.
 */
export type Catches = { incidents: number; caught: number; share: Estimate; delayMs?: Median };

/** Between the order statistics that the sign test leaves. That takes six values or more. */
export function medianEstimate(values: readonly number[]): Median {
  const sorted = sortedCopy(values);
  const { length } = sorted;
  const value = sortedQuantile(sorted, 0.5);
  let rank = -1;
  // The chance of so few values below the median, a binomial term at a time.
  for (let lnTerm = -length * ln(2), tail = exp(lnTerm); tail <= 0.025; tail += exp(lnTerm)) {
    rank++;
    lnTerm += ln((length - rank) / (rank + 1));
  }
  return rank < 0 ? { value } : { value, low: sorted[rank], high: sorted[length - 1 - rank] };
}

export function catchesOf(outcomes: readonly Outcome[]): Catches {
  const incidents = outcomes.filter(({ result }) => result !== "unfinished").length;
  const caught = outcomes.filter(({ result }) => result === "caught").length;
  const delays = outcomes.flatMap((outcome) => noticedMs(outcome) ?? []);
  const [low, high] = shareInterval(caught, incidents);
  return {
    incidents,
    caught,
    share: { value: caught / Math.max(1, incidents), low, high },
    delayMs: delays.length > 0 ? medianEstimate(delays) : undefined,
  };
}

/**
 * A weekly rate from the counts in runs of equal length. The interval is Garwood's for a Poisson count, widened when
 * the runs differ by more than chance, as they do when alarms come in bursts.
 */
export function weeklyRate(counts: readonly number[], weeksEach: number): Estimate {
  const mean = average(counts);
  const variance =
    sum(counts.map((count) => (count - mean) * (count - mean))) / Math.max(1, counts.length - 1);
  const dispersion = mean > 0 ? Math.max(1, variance / mean) : 1;
  const [shape, scale] = [sum(counts) / dispersion, dispersion / (weeksEach * counts.length)];
  return {
    value: mean / weeksEach,
    low: shape > 0 ? quantile({ family: "gamma", shape, scale }, 0.025) : 0,
    high: quantile({ family: "gamma", shape: shape + 1, scale }, 0.975),
  };
}
