// What many incidents and false alarms come to, with 95% intervals.
import { quantile } from "../../stats/distribution";
import { average, shareInterval, sortedCopy, sortedQuantile, sum } from "../../stats/summary";
import type { Outcome } from "./score";

export type Estimate = { value: number; low: number; high: number };

/** Unfinished incidents are not counted. `delayMs` is the median among those that were caught. */
export type Catches = { incidents: number; caught: number; share: Estimate; delayMs?: Estimate };

/** Between the order statistics that the sign test leaves, by its normal approximation. */
export function medianEstimate(values: readonly number[]): Estimate {
  const sorted = sortedCopy(values);
  const rank = Math.max(0, Math.floor(sorted.length / 2 - 0.98 * Math.sqrt(sorted.length) - 0.5));
  return { value: sortedQuantile(sorted, 0.5), low: sorted[rank], high: sorted[sorted.length - 1 - rank] };
}

/** Nearly any monitor notices a fall in the end, so a bench counts one only if the alarm is in time. */
export function withFallDeadline<Each extends Outcome>(
  outcomes: readonly Each[],
  deadlineMs: number,
): Each[] {
  return outcomes.map((outcome) =>
    outcome.kind === "fall" && (outcome.delayMs ?? 0) > deadlineMs
      ? { ...outcome, result: "missed", delayMs: undefined }
      : outcome,
  );
}

export function catchesOf(outcomes: readonly Outcome[]): Catches {
  const incidents = outcomes.filter(({ result }) => result !== "unfinished").length;
  const delays = outcomes.flatMap(({ delayMs }) => delayMs ?? []);
  const [low, high] = shareInterval(delays.length, incidents);
  return {
    incidents,
    caught: delays.length,
    share: { value: delays.length / Math.max(1, incidents), low, high },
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
