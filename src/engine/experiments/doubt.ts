// How far a figure could be from the truth because only so many were observed, however many runs there are.
import { STEPS, VISIT_LENGTH } from "../analysis/observed/tallies";
import { type Doubt, variance } from "../stats/intervals";
import { average, sortedCopy, sortedQuantile } from "../stats/summary";
import type { Measure } from "./measures/measure";
import type { Sample } from "./study/sample";

/** Two for the bootstrap's own bias, and the rest because times and counts are skewed. The coverage benchmark tries it. */
const SMALL_SAMPLE = 10;

const NO_DOUBT: Doubt = { variance: 0, freedom: 1 };

/** A model that is drawn with a gain can fall into a loop that no real study would give. Runs are held to Tukey's far fences. */
function fenced(groups: number[][]): number[][] {
  const sorted = sortedCopy(groups.flat());
  const [lower, upper] = [0.25, 0.75].map((p) => sortedQuantile(sorted, p));
  const reach = 3 * (upper - lower) || Number.POSITIVE_INFINITY;
  return groups.map((runs) => runs.map((run) => Math.min(upper + reach, Math.max(lower - reach, run))));
}

/**
 * From the spread between the means of the groups of runs `played`, each with the models of another study, less what chance in
 * the runs explains, as they show it or else as `values` do. Those models were drawn with `gain` times the variance that `observations` suggest.
 */
export function doubtFromStudies(
  played: number[][],
  values: number[],
  gain: number,
  observations: number,
): Doubt {
  if (played.length < 2) return NO_DOUBT;
  const groups = gain > 1 ? fenced(played) : played;
  const within = groups.filter(({ length }) => length > 1).map(variance);
  const chance =
    (within.length > 1 ? average(within) : variance(values)) *
    average(groups.map(({ length }) => 1 / length));
  const spread = Math.max(0, variance(groups.map(average)) - chance) / gain;
  // A bootstrap runs narrow on a small sample, and is itself only as sure as the sample and the draws together.
  const others = Math.max(1, observations - 1);
  return {
    variance: spread * (1 + SMALL_SAMPLE / others),
    freedom: 1 / (1 / (groups.length - 1) + 1 / others),
  };
}

/** Of a mean over the sample's observations, from how much one visit varies: as observed, or else in runs of `visits` each. */
export function doubtOfMean(
  { id, unit }: Measure,
  { observations, totals }: Sample,
  values: number[],
  visits: number,
): Doubt {
  const observed = id === STEPS ? totals?.steps : id === VISIT_LENGTH ? totals?.ms : undefined;
  // What never or always happened in a few observations need not in the next few.
  const ofTrial = (share: number) => share * (1 - share);
  const [mean, inRuns] = [average(values), variance(values) * visits];
  const unseen = ofTrial((observations * mean + 2) / (observations + 4)) - ofTrial(mean);
  const least = unit === "share" ? inRuns + unseen : unit === "count" ? 1 / observations : 0;
  const ofOne = observed ? observed.deviation * observed.deviation : Math.max(least, inRuns);
  return {
    variance: ofOne / observations,
    freedom: Math.max(1, (observed ? observations : Math.min(observations, values.length)) - 1),
  };
}

/** Of the difference between the means of two samples. A group errs with the whole that it is part of. */
export function doubtsBetween([a, b]: Sample[], [ofA, ofB]: Doubt[]): Doubt[] {
  const [inner, outer] = a.key === b.within ? [1, 0] : b.key === a.within ? [0, 1] : [];
  if (inner === undefined || outer === undefined) return [ofA, ofB];
  const [samples, doubts] = [
    [a, b],
    [ofA, ofB],
  ] as const;
  const part = samples[inner].observations / samples[outer].observations;
  const rest = doubts[outer].variance - part * part * doubts[inner].variance;
  return [
    { ...doubts[inner], variance: (1 - part) * (1 - part) * doubts[inner].variance },
    { ...doubts[outer], variance: Math.max(rest, (1 - part) * doubts[outer].variance) },
  ];
}
