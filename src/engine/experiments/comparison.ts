// From the figures of every run to estimates, paired differences and sentences.

import { z } from "zod";
import { jobsOf, monitorOf, monitorSchema } from "../simulation/scenario/scenario";
import { layoutOf } from "../site/sensors/layouts";
import { differenceBetween, type Estimate, estimateOf, variance } from "../stats/intervals";
import { average } from "../stats/summary";
import type { Batch, BatchResult } from "./batches";
import { type Experiment, seedOfRun } from "./experiment";
import { ALARM_MEASURES } from "./measures/home-measures";
import type { Measure } from "./measures/measure";
import { measureSchema } from "./measures/measure";
import type { Measured } from "./measures/measures";
import { applies, measuresOf } from "./measures/measures";
import { swamping } from "./measures/shift-measures";
import { differenceSentence, directionOf } from "./sentences";
import { problemSchema, withholding } from "./study/problems";
import { tallySchema } from "./trials/tally";

const estimateSchema = z.object({ mean: z.number(), low: z.number(), high: z.number() });

const differenceSchema = estimateSchema.extend({
  sentence: z.string(),
  /** How many runs would show a difference of this size four times in five. */
  runsNeeded: z.number().nullable(),
  /** Which changes to the assumed durations would give another conclusion. */
  changedBy: z.array(z.enum(["halving", "doubling"])),
});

type Difference = z.infer<typeof differenceSchema>;

const outcomeSchema = estimateSchema.extend({
  difference: differenceSchema.optional(),
  /** By run, and null where the measure did not apply to one. */
  values: z.array(z.number().nullable()),
});

export type MeasureOutcome = z.infer<typeof outcomeSchema>;

const comparedScenarioSchema = z.object({
  id: z.string(),
  name: z.string(),
  swept: z.number().optional(),
  /** The share of working time that is in tasks whose durations are assumed. */
  assumedShare: z.number(),
  /** By the id of the measure. */
  outcomes: z.record(z.string(), outcomeSchema),
  /** By the id of the measure: why it has no outcome. */
  withheld: z.record(z.string(), z.string()),
  /** Of a home: the name of its layout, the settings that its figures were read at, and a tally for each run. */
  bench: z
    .object({
      layout: z.string(),
      startMs: z.number(),
      monitor: monitorSchema,
      tallies: z.array(tallySchema).min(1),
    })
    .optional(),
});

export type ComparedScenario = z.infer<typeof comparedScenarioSchema>;

export const comparisonSchema = z.object({
  kind: z.enum(["visits", "home", "shift"]),
  runs: z.int(),
  seed: z.int(),
  /** Of each run, in every scenario. */
  seeds: z.array(z.int()),
  isResampled: z.boolean(),
  measures: z.array(measureSchema),
  scenarios: z.array(comparedScenarioSchema).min(1),
  problems: z.array(problemSchema),
});

export type Comparison = z.infer<typeof comparisonSchema>;

/** Normal quantiles for a two-sided test at 5%, and for a power of 80%. */
const Z_TO_TELL = 1.96 + 0.84;

const alarmMeasure = (id: string) => ALARM_MEASURES.find((each) => each.id === id);

const talliesOf = (runs: Measured[]) => runs.flatMap(({ tally }) => tally ?? []);

/** `results` are in the order of `batches`. */
export function compared(experiment: Experiment, batches: Batch[], results: BatchResult[]): Comparison {
  const { arms, models, sites, study } = experiment;
  const scenarios = arms.map(({ scenario }) => scenario);
  const runsOf = (arm: number, factor: number) =>
    batches.flatMap((batch, i) =>
      batch.factor === factor && batch.resample === undefined ? results[i][arm] : [],
    );
  const resamples = results.filter((_, i) => batches[i].resample !== undefined);
  const known = (values: number[]) => values.filter(Number.isFinite);
  /** Undefined unless it is a measure of a home's alarms. */
  function pooled(id: string, arm: number, runs: Measured[]): Estimate | undefined {
    const scenario = scenarios[arm];
    return scenario.kind === "home" ? alarmMeasure(id)?.of(talliesOf(runs), monitorOf(scenario)) : undefined;
  }
  const valuesIn = (id: string, arm: number, runs: Measured[]) =>
    runs.map((run) => pooled(id, arm, [run])?.mean ?? run.figures[id] ?? Number.NaN);
  function changesIn(id: string, arm: number, runs: Measured[], baseline: Measured[]): number[] {
    const before = valuesIn(id, 0, baseline);
    return known(valuesIn(id, arm, runs).map((value, run) => value - before[run]));
  }
  const inResamples = (of: (result: BatchResult) => number[]) =>
    resamples.map(of).filter(({ length }) => length > 1);

  const tasks = [...models.flatMap((model) => model.tasks), ...scenarios.flatMap(jobsOf)];
  const measures = measuresOf(scenarios, tasks, study);
  // Leaving out the runs that were swamped would flatter the rest.
  const problems = [
    ...experiment.problems.map(({ stray: _, ...problem }) => problem),
    ...scenarios.flatMap((scenario, arm) =>
      runsOf(arm, 1).some(({ isSwamped }) => isSwamped)
        ? swamping(scenario, measures, experiment.problems)
        : [],
    ),
  ];
  function reasonAgainst(arm: number, { id }: Measure): string | undefined {
    const scenario = scenarios[arm];
    const problem = withholding(problems, scenario.id, id);
    if (problem || scenario.kind !== "home") return problem?.message;
    return alarmMeasure(id)?.reasonAgainst?.(talliesOf(runsOf(arm, 1)), monitorOf(scenario));
  }

  function differenceOf(measure: Measure, arm: number): Difference | undefined {
    const changesAt = (factor: number) => changesIn(measure.id, arm, runsOf(arm, factor), runsOf(0, factor));
    const changes = changesAt(1);
    if (arm === 0 || changes.length < 2 || reasonAgainst(0, measure)) return undefined;
    const paired = estimateOf(
      changes,
      inResamples((result) => changesIn(measure.id, arm, result[arm], result[0])),
    );
    // A figure that is pooled over the runs is not the mean of each run's, and has an interval of its own.
    const [is, was] = [arm, 0].map((each) => pooled(measure.id, each, runsOf(each, 1)));
    const estimate = is && was && changes.some(Boolean) ? differenceBetween(is, was) : paired;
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

  const outcomes = arms.map(({ scenario, swept }, arm): ComparedScenario => {
    const site = sites.find(({ id }) => id === scenario.site);
    const runs = runsOf(arm, 1);
    const entries = measures.flatMap((measure): [string, MeasureOutcome][] => {
      const values = valuesIn(measure.id, arm, runs);
      if (known(values).length < 2 || reasonAgainst(arm, measure)) return [];
      const estimate = {
        ...estimateOf(
          known(values),
          inResamples((result) => known(valuesIn(measure.id, arm, result[arm]))),
        ),
        ...pooled(measure.id, arm, runs),
      };
      const possible = {
        low: Math.max(0, estimate.low),
        high: Math.min(estimate.high, measure.most ?? Number.POSITIVE_INFINITY),
      };
      const byRun = values.map((value) => (Number.isFinite(value) ? value : null));
      return [
        [measure.id, { ...estimate, ...possible, difference: differenceOf(measure, arm), values: byRun }],
      ];
    });
    return {
      id: scenario.id,
      name: scenario.name,
      swept,
      assumedShare: average(known(valuesIn("assumed", arm, runs))) || 0,
      outcomes: Object.fromEntries(entries),
      withheld: Object.fromEntries(
        measures.flatMap((measure) => {
          const reason = reasonAgainst(arm, measure);
          return reason && applies(measure, scenario) ? [[measure.id, reason]] : [];
        }),
      ),
      ...(scenario.kind === "home" &&
        site && {
          bench: {
            layout: layoutOf(site, scenario.layout).name,
            startMs: scenario.startMs,
            monitor: monitorOf(scenario),
            tallies: talliesOf(runs),
          },
        }),
    };
  });
  return {
    kind: scenarios[0].kind,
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
  { values, mean }: MeasureOutcome,
  { better, unit }: Measure,
): { typical: number; worst: number } {
  const runs = [...values.keys()].filter((run) => values[run] !== null);
  const best = (score: (value: number) => number) =>
    runs.reduce((a, b) => (score(values[b] ?? 0) > score(values[a] ?? 0) ? b : a));
  const sign = unit === "share" && better !== "less" ? -1 : 1;
  return { typical: best((value) => -Math.abs(value - mean)), worst: best((value) => sign * value) };
}
