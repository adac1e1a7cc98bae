// From the figures of every run to estimates, paired differences and sentences.
import { jobsOf } from "../../simulation/shift/shift";
import { type Estimate, estimateOf, variance } from "../../stats/intervals";
import { average } from "../../stats/summary";
import { type Problem, withholding } from "../references/problems";
import { type Batch, type BatchResult, type Experiment, seedOfRun } from "./experiment";
import type { Measured } from "./figures";
import { applies, type Measure, measuresOf, swamping } from "./measures";
import { differenceSentence, directionOf } from "./sentences";

type Difference = Estimate & {
  sentence: string;
  /** How many runs would show a difference of this size four times in five. */
  runsNeeded: number | null;
  /** Which changes to the assumed durations would give another conclusion. */
  changedBy: ("halving" | "doubling")[];
};

/** `values` are by run, and null where the measure did not apply to one. */
export type Outcome = Estimate & { values: (number | null)[]; difference?: Difference };

export type ComparedScenario = {
  id: string;
  name: string;
  swept?: number;
  /** The share of working time that is in tasks whose durations are assumed. */
  assumedShare: number;
  /** By the id of the measure. */
  outcomes: Record<string, Outcome>;
  /** By the id of the measure: why it has no outcome. */
  withheld: Record<string, string>;
};

export type Comparison = {
  runs: number;
  seed: number;
  /** Of each run, in every scenario. */
  seeds: number[];
  isResampled: boolean;
  measures: Measure[];
  scenarios: ComparedScenario[];
  problems: Problem[];
};

/** Normal quantiles for a two-sided test at 5%, and for a power of 80%. */
const Z_TO_TELL = 1.96 + 0.84;

/** `results` are in the order of `batches`. */
export function compared(experiment: Experiment, batches: Batch[], results: BatchResult[]): Comparison {
  const { arms, models, study } = experiment;
  const runsOf = (arm: number, factor: number) =>
    batches.flatMap((batch, i) =>
      batch.factor === factor && batch.resample === undefined ? results[i][arm] : [],
    );
  const resamples = results.filter((_, i) => batches[i].resample !== undefined);
  const known = (values: number[]) => values.filter(Number.isFinite);
  const valuesIn = (id: string, runs: Measured[]) => runs.map(({ figures }) => figures[id] ?? Number.NaN);
  const changesIn = (id: string, runs: Measured[], baseline: Measured[]) =>
    known(valuesIn(id, runs).map((value, run) => value - (baseline[run].figures[id] ?? Number.NaN)));
  const inResamples = (of: (result: BatchResult) => number[]) =>
    resamples.map(of).filter(({ length }) => length > 1);

  const scenarios = arms.map(({ scenario }) => scenario);
  const jobs = scenarios.flatMap(({ shift }) => jobsOf(shift));
  const measures = measuresOf(scenarios, [...models.flatMap(({ tasks }) => tasks), ...jobs], study);
  // Leaving out the runs that were swamped would flatter the rest.
  const problems = [
    ...experiment.problems,
    ...scenarios.flatMap((scenario, arm) =>
      runsOf(arm, 1).some(({ isSwamped }) => isSwamped)
        ? swamping(scenario, measures, experiment.problems)
        : [],
    ),
  ];
  const reasonAgainst = (arm: number, { id }: Measure) =>
    withholding(problems, scenarios[arm].id, id)?.message;

  function differenceOf(measure: Measure, arm: number): Difference | undefined {
    const changesAt = (factor: number) => changesIn(measure.id, runsOf(arm, factor), runsOf(0, factor));
    const changes = changesAt(1);
    if (arm === 0 || changes.length < 2 || reasonAgainst(0, measure)) return undefined;
    const estimate = estimateOf(
      changes,
      inResamples((result) => changesIn(measure.id, result[arm], result[0])),
    );
    const margin = estimate.high - estimate.mean - (estimateOf(changes).high - estimate.mean);
    const differsAt = (factor: number) => {
      if (changesAt(factor).length < 2) return false;
      // Resampling is not repeated, so its share of the doubt is carried over.
      const { mean, low, high } = estimateOf(changesAt(factor));
      return directionOf({ mean, low: low - margin, high: high + margin }) !== directionOf(estimate);
    };
    const needed = Math.ceil((Z_TO_TELL * Z_TO_TELL * variance(changes)) / (estimate.mean * estimate.mean));
    return {
      ...estimate,
      sentence: differenceSentence(measure, estimate),
      runsNeeded: Number.isFinite(needed) ? Math.max(2, needed) : null,
      changedBy: (["halving", "doubling"] as const).filter((change) =>
        differsAt(change === "halving" ? 0.5 : 2),
      ),
    };
  }

  const outcomes = arms.map(({ scenario: { id, name }, swept }, arm): ComparedScenario => {
    const runs = runsOf(arm, 1);
    const entries = measures.flatMap((measure): [string, Outcome][] => {
      const values = valuesIn(measure.id, runs);
      if (known(values).length < 2 || reasonAgainst(arm, measure)) return [];
      const estimate = estimateOf(
        known(values),
        inResamples((result) => known(valuesIn(measure.id, result[arm]))),
      );
      const possible = {
        low: Math.max(0, estimate.low),
        high: Math.min(estimate.high, measure.id.startsWith("order:") ? 1 : Number.POSITIVE_INFINITY),
      };
      const byRun = values.map((value) => (Number.isNaN(value) ? null : value));
      return [
        [measure.id, { ...estimate, ...possible, difference: differenceOf(measure, arm), values: byRun }],
      ];
    });
    return {
      id,
      name,
      swept,
      assumedShare: average(known(valuesIn("assumed", runs))) || 0,
      outcomes: Object.fromEntries(entries),
      withheld: Object.fromEntries(
        measures.flatMap((measure) => {
          const reason = reasonAgainst(arm, measure);
          return reason && applies(measure, scenarios[arm]) ? [[measure.id, reason]] : [];
        }),
      ),
    };
  });
  return {
    runs: study.runs,
    seed: study.seed,
    seeds: Array.from({ length: study.runs }, (_, run) => seedOfRun(study.seed, run)),
    isResampled: resamples.length > 0,
    measures: measures.filter(({ id }) =>
      outcomes.some((each) => id in each.outcomes || id in each.withheld),
    ),
    scenarios: outcomes,
    problems,
  };
}

/** The run nearest the mean, and the one furthest in the bad direction; where none is bad, the highest. */
export function notableRuns(
  { values, mean }: Outcome,
  { isLessBetter, unit }: Measure,
): { typical: number; worst: number } {
  const runs = [...values.keys()].filter((run) => values[run] !== null);
  const best = (score: (value: number) => number) =>
    runs.reduce((a, b) => (score(values[b] ?? 0) > score(values[a] ?? 0) ? b : a));
  const sign = unit === "share" && !isLessBetter ? -1 : 1;
  return { typical: best((value) => -Math.abs(value - mean)), worst: best((value) => sign * value) };
}
