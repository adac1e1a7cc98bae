// The choice of a curve for some times, and the samples that validation later shows it against.
import { type Distribution, mean } from "../../stats/distribution";
import { empiricalOf, type Family, fitFamilies } from "../../stats/fit";
import { average, sortedCopy } from "../../stats/summary";

/** Times that a distribution was fitted to. `what` follows the activity's name. */
export type Sample = {
  activity: string;
  what: string;
  values: number[];
  distribution: Distribution;
  /** Where the values count from, if they are times of day. */
  fromMinute?: number;
  /** The family that the paper gives such times. */
  paperFamily?: Family;
};

const SHORTEST_MS = 500;

/** The paper's family where the data allow it, and otherwise the best. */
export function curveFor(values: number[], paperFamily?: Family): Distribution {
  const sorted = sortedCopy(values.map((ms) => Math.max(SHORTEST_MS, Math.round(ms))));
  // The curve was fitted to these same values, which inflates its p-value: 0.5 here is about a true 0.05.
  const good = fitFamilies(sorted)
    .filter(
      ({ distribution, ks }) => ks.p > 0.5 && Math.abs(mean(distribution) / average(sorted) - 1) <= 0.05,
    )
    .map(({ distribution }) => distribution);
  return good.find(({ family }) => family === paperFamily) ?? good[0] ?? empiricalOf(sorted);
}
