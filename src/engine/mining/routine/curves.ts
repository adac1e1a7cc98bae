// The choice of a curve for some times, and the samples that validation later shows it against.
import { type Distribution, mean } from "../../stats/distribution";
import { bestDistribution, fitFamilies } from "../../stats/fit";
import { average, sortedCopy } from "../../stats/summary";

/** Times that a distribution was fitted to. `what` follows the behaviour's name: "start, 07:00 to 09:30". */
export type Sample = {
  behaviour: number;
  what: string;
  values: number[];
  distribution: Distribution;
  fromMinute?: number;
};

const SHORTEST_MS = 500;

/** The paper's family where the data allow it, and otherwise the best. */
export function curveFor(values: number[], papers?: Distribution["family"]): Distribution {
  const sorted = sortedCopy(values.map((ms) => Math.max(SHORTEST_MS, Math.round(ms))));
  const fit = papers && fitFamilies(sorted).find(({ distribution }) => distribution.family === papers);
  const isGood = fit && fit.ks.p > 0.2 && Math.abs(mean(fit.distribution) / average(sorted) - 1) <= 0.1;
  return isGood ? fit.distribution : bestDistribution(sorted);
}
