// From the figures of every run to estimates, paired differences and sentences.

import { z } from "zod";
import { groupBy } from "../maps";
import { describedRuleSchema, describedRules } from "../monitoring/described-rules";
import { meaningsIn } from "../protocol/audited";
import { hasOthers } from "../simulation/home/household";
import { changedMonitor, monitorSchema } from "../simulation/scenario/monitor";
import { withRole } from "../simulation/scenario/scenario";
import { layoutOf } from "../site/sensors/layouts";
import {
  chanceIn,
  type Doubt,
  differenceBetween,
  type Estimate,
  estimateOf,
  variance,
} from "../stats/intervals";
import { average, sum } from "../stats/summary";
import { areTwins, type Batch, type BatchResult } from "./batches";
import { doubtFromStudies, doubtOfMean, doubtsBetween } from "./doubt";
import { type Experiment, seedOfRun } from "./experiment";
import { ALARM_MEASURES } from "./measures/home-measures";
import type { Measure } from "./measures/measure";
import { measureSchema } from "./measures/measure";
import type { Measured } from "./measures/measures";
import { applies, measuresOf } from "./measures/measures";
import { swamping } from "./measures/shift-measures";
import { observedSchema } from "./observed";
import { gainOf, smallestSample } from "./resample";
import { differenceSentence, directionOf } from "./sentences";
import { gathered, notice, problemSchema, withholding } from "./study/problems";
import { sharedSample } from "./study/sample";
import { unplayable } from "./study/unplayable";
import { costOf } from "./trials/budget";
import { readAt, tallySchema } from "./trials/tally";

const estimateSchema = z.object({
  mean: z.number(),
  low: z.number(),
  high: z.number(),
  /** The share of its variance that comes from how few observations there were, and that no more runs would lessen. */
  ofSample: z.number(),
});

const differenceSchema = estimateSchema.extend({
  sentence: z.string(),
  /** How many runs would show a difference of this size four times in five. Null if none would. */
  runsNeeded: z.number().nullable(),
  /** Which changes to the assumed durations would give another conclusion. */
  changedBy: z.array(z.enum(["halving", "doubling"])),
});

type Difference = z.infer<typeof differenceSchema>;

const outcomeSchema = estimateSchema.extend({
  difference: differenceSchema.optional(),
  /** It is far from what was observed. */
  isMisjudged: z.boolean().optional(),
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
  /** Beside the first scenario that plays each set of observations. */
  observed: observedSchema.optional(),
  /** Of a home: the name of its layout, the settings that its figures were read at, and a tally for each run. */
  bench: z
    .object({
      layout: z.string(),
      startMs: z.number(),
      monitor: monitorSchema,
      cost: z.number().optional(),
      rules: z.array(describedRuleSchema).optional(),
      residents: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
      isShared: z.boolean().optional(),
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
  /** Its intervals allow for how few observations there were. */
  isResampled: z.boolean(),
  measures: z.array(measureSchema),
  scenarios: z.array(comparedScenarioSchema).min(1),
  problems: z.array(problemSchema),
});

export type Comparison = z.infer<typeof comparisonSchema>;

/** Normal quantiles for a two-sided test at 5%, and for a power of 80%. */
const Z_TO_TELL = 1.96 + 0.84;

const alarmMeasure = (id: string) => ALARM_MEASURES.find((each) => each.id === id);

const totalOf = (doubts: Doubt[]) => sum(doubts.map((each) => each.variance));

const talliesOf = (runs: Measured[]) => runs.flatMap(({ tally }) => tally ?? []);

/** Contamination is told only as a multiple of the baseline's, among the runs that are like its own. */
function asRelative(batches: Batch[], results: BatchResult[], measures: Measure[]): BatchResult[] {
  const ids = measures.flatMap(({ id, unit }) => (unit === "relative" ? id : []));
  if (ids.length === 0) return results;
  const keyOf = (batch: number) => `${batches[batch].factor} ${batches[batch].resample}`;
  const alike = groupBy(batches.keys(), keyOf);
  return results.map((arms, batch) => {
    const baseline = (alike.get(keyOf(batch)) ?? []).flatMap((each) => results[each][0]);
    const units = ids.map((id) => average(baseline.flatMap(({ figures }) => figures[id] ?? [])));
    const relative = ({ figures }: Measured) =>
      Object.fromEntries(ids.map((id, index) => [id, figures[id] / units[index]]));
    return arms.map((runs) => runs.map((run) => ({ ...run, figures: { ...run.figures, ...relative(run) } })));
  });
}

/** `played` are in the order of `batches`. */
export function compared(experiment: Experiment, batches: Batch[], played: BatchResult[]): Comparison {
  const { arms, models, sites, study } = experiment;
  const scenarios = arms.map(({ scenario }) => scenario);
  const measures = measuresOf(scenarios, experiment, study);
  const results = asRelative(batches, played, measures);
  const runsOf = (arm: number, factor: number) =>
    batches.flatMap((batch, i) =>
      batch.factor === factor && batch.resample === undefined ? results[i][arm] : [],
    );
  const resamples = results.filter((_, i) => batches[i].resample !== undefined);
  const known = (values: number[]) => values.filter(Number.isFinite);
  /** Undefined unless it is a measure of a home's alarms. */
  function pooled(id: string, arm: number, runs: Measured[]): Estimate | undefined {
    const scenario = scenarios[arm];
    return scenario.kind === "home" ? alarmMeasure(id)?.of(talliesOf(runs), readAt(scenario)) : undefined;
  }
  const valuesIn = (id: string, arm: number, runs: Measured[]) =>
    runs.map((run) => pooled(id, arm, [run])?.mean ?? run.figures[id] ?? Number.NaN);
  function changesIn(id: string, arm: number, runs: Measured[], baseline: Measured[]): number[] {
    const before = valuesIn(id, 0, baseline);
    return known(valuesIn(id, arm, runs).map((value, run) => value - before[run]));
  }
  function inOtherStudies(among: number[], values: number[], of: (result: BatchResult) => number[]): Doubt {
    const observations = smallestSample(
      among.map((arm) => scenarios[arm]),
      models,
    );
    const groups = resamples.map(of).filter(({ length }) => length > 0);
    return doubtFromStudies(groups, values, study.resample ? 1 : gainOf(observations), observations);
  }
  const allowsForSample = !study.takesModelsAsTrue || !!study.resample;
  const samples = scenarios.map((scenario) =>
    allowsForSample && scenario.kind !== "home" ? sharedSample(scenario, models) : undefined,
  );
  const audited = meaningsIn(experiment.protocol);
  /** Of a shift's measures, only the audit's could have been observed in visits. */
  const sampleFor = ({ id }: Measure, arm: number) =>
    scenarios[arm].kind === "visits" || audited.has(id) ? samples[arm] : undefined;
  const visitsIn = (arm: number) => average(known(valuesIn("visits", arm, runsOf(arm, 1))));
  /** Of an arm's own figure: as if it had been observed, or from other studies where its model is changed. */
  function doubtOfLevel(measure: Measure, arm: number): Doubt {
    const [sample, values] = [sampleFor(measure, arm), known(valuesIn(measure.id, arm, runsOf(arm, 1)))];
    const ofStudies = inOtherStudies([arm], values, (result) =>
      known(valuesIn(measure.id, arm, result[arm])),
    );
    if (!sample || study.resample || !areTwins(scenarios[arm], { ...scenarios[arm], changes: undefined }))
      return ofStudies;
    const asObserved = doubtOfMean(measure, sample, values, visitsIn(arm));
    return sample.totals || asObserved.variance > ofStudies.variance ? asObserved : ofStudies;
  }
  function doubtsOfChange(measure: Measure, arm: number, changes: number[]): Doubt[] {
    const [was, is] = [sampleFor(measure, 0), sampleFor(measure, arm)];
    if (was && is && was.key !== is.key && !study.resample)
      return doubtsBetween(
        [was, is],
        [0, arm].map((each) => doubtOfLevel(measure, each)),
      );
    const ofStudies = inOtherStudies([0, arm], changes, (result) =>
      changesIn(measure.id, arm, result[arm], result[0]),
    );
    if (!is || was?.key !== is.key || !areTwins(scenarios[0], scenarios[arm])) return [ofStudies];
    // Where only steps are put in or left out, each visit has its twin, and their differences are like observed ones.
    const asTwins = (variance(changes) * visitsIn(arm)) / is.observations;
    return [{ ...ofStudies, variance: Math.max(asTwins, ofStudies.variance) }];
  }
  const withDoubts = (values: number[], doubts: Doubt[]) => ({
    ...estimateOf(values, doubts),
    ofSample: totalOf(doubts) / (totalOf(doubts) + chanceIn(values).variance) || 0,
  });

  // Leaving out the runs that were swamped would flatter the rest.
  const problems = [
    ...experiment.problems.map(({ stray: _, unheeded: __, ...problem }) => problem),
    ...gathered(arms.flatMap(({ scenario, swept }) => unplayable(scenario, swept !== undefined, experiment))),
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
    return alarmMeasure(id)?.reasonAgainst?.(talliesOf(runsOf(arm, 1)), readAt(scenario));
  }

  function levelOf(measure: Measure, arm: number) {
    const [{ id, unit, most = Number.POSITIVE_INFINITY }, runs] = [measure, runsOf(arm, 1)];
    const values = known(valuesIn(id, arm, runs));
    const changes = unit === "relative" ? changesIn(id, arm, runs, runsOf(0, 1)) : [];
    const estimate =
      changes.length > 1
        ? withDoubts(
            changes.map((change) => 1 + change),
            doubtsOfChange(measure, arm, changes),
          )
        : withDoubts(values, [doubtOfLevel(measure, arm)]);
    const { low, high, ...rest } = { ...estimate, ...pooled(id, arm, runs) };
    return { ...rest, low: Math.max(0, low), high: Math.min(high, most) };
  }

  function differenceOf(measure: Measure, arm: number): Difference | undefined {
    const changesAt = (factor: number) => changesIn(measure.id, arm, runsOf(arm, factor), runsOf(0, factor));
    const changes = changesAt(1);
    if (arm === 0 || changes.length < 2 || reasonAgainst(0, measure)) return undefined;
    const doubts = doubtsOfChange(measure, arm, changes);
    const paired = withDoubts(changes, doubts);
    // A figure that is pooled over the runs is not the mean of each run's, and has an interval of its own.
    const [is, was] = [arm, 0].map((each) => pooled(measure.id, each, runsOf(each, 1)));
    const estimate = { ...paired, ...(is && was && changes.some(Boolean) && differenceBetween(is, was)) };
    const margin = estimate.high - estimate.mean - (estimateOf(changes).high - estimate.mean);
    const differsAt = (factor: number) => {
      if (changesAt(factor).length < 2) return false;
      // Resampling is not repeated, so its share of the doubt is carried over.
      const { mean, low, high } = estimateOf(changesAt(factor));
      return directionOf({ mean, low: low - margin, high: high + margin }) !== directionOf(estimate);
    };
    const room = (estimate.mean * estimate.mean) / (Z_TO_TELL * Z_TO_TELL) - totalOf(doubts);
    const [baseline, most] = [levelOf(measure, 0), measure.most ?? Number.POSITIVE_INFINITY];
    // Nothing can fall by more than there is of it.
    const possible = {
      ...estimate,
      low: Math.min(estimate.mean, Math.max(estimate.low, -baseline.high)),
      high: Math.max(estimate.mean, Math.min(estimate.high, most - baseline.low)),
    };
    return {
      ...possible,
      sentence: differenceSentence(measure, possible),
      runsNeeded: room > 0 ? Math.max(2, Math.ceil(variance(changes) / room)) : null,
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
      const byRun = values.map((value) => (Number.isFinite(value) ? value : null));
      return [
        [measure.id, { ...levelOf(measure, arm), difference: differenceOf(measure, arm), values: byRun }],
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
            monitor: changedMonitor(scenario),
            cost: costOf(layoutOf(site, scenario.layout).sensors, study.budget),
            rules: describedRules(scenario, site),
            residents: withRole(scenario, "resident").map(({ id, name }) => ({ id, name })),
            isShared: hasOthers(scenario),
            tallies: talliesOf(runs),
          },
        }),
    };
  });
  const shown = measures.filter(({ id }) =>
    outcomes.some((each) => id in each.outcomes || id in each.withheld),
  );
  const lost = measures
    .filter((each) => each.unit === "relative" && !shown.includes(each))
    .map(({ name }) =>
      notice(
        `‘${name}’ comes to nothing in the baseline with the assumed numbers, so it cannot be compared.`,
      ),
    );
  return {
    kind: scenarios[0].kind,
    runs: study.runs,
    seed: study.seed,
    seeds: Array.from({ length: study.runs }, (_, run) => seedOfRun(study.seed, run)),
    isResampled: resamples.length > 0 || samples.some(Boolean),
    measures: shown,
    scenarios: outcomes,
    problems: [...problems, ...lost],
  };
}

/** The run nearest the mean, and those at either end. */
export function notableRuns({
  values,
  mean,
}: MeasureOutcome): Record<"typical" | "lowest" | "highest", number> {
  const runs = [...values.keys()].filter((run) => values[run] !== null);
  const best = (score: (value: number) => number) =>
    runs.reduce((a, b) => (score(values[b] ?? 0) > score(values[a] ?? 0) ? b : a));
  return {
    typical: best((value) => -Math.abs(value - mean)),
    lowest: best((value) => -value),
    highest: best((value) => value),
  };
}
