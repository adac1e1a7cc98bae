import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { average, sum } from "./summary";

/** A mean with its 95% interval. */
export type Estimate = { mean: number; low: number; high: number };

export function variance(values: number[]): number {
  const mean = average(values);
  return sum(values.map((value) => (value - mean) * (value - mean))) / (values.length - 1);
}

/**
 * Student's interval for the mean of two or more independent values. `groups` are more values of the same kind, each
 * from a model of its own; how much the groups differ beyond chance is added, as doubt about the model.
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
