// An experiment's runs, cut into batches that can be played in any order, anywhere.

import { dequal } from "dequal";
import type { Log } from "../log/log";
import { labelOf } from "../monitoring/spells";
import { resolveScenario } from "../simulation/resolve";
import { startRun } from "../simulation/run";
import type { ResolvedScenario } from "../simulation/scenario/resolved";
import { isOfKind } from "../simulation/scenario/resolved";
import type { Scenario } from "../simulation/scenario/scenario";
import { layoutOf } from "../site/sensors/layouts";
import { scaled } from "../stats/distribution";
import type { Experiment } from "./experiment";
import { seedOfRun } from "./experiment";
import { figuresOfDays } from "./measures/home-measures";
import type { Measured } from "./measures/measures";
import { measureRun } from "./measures/measures";
import { isAssumed } from "./measures/work-done";
import { resampledModels } from "./resample";
import { asPlayed } from "./study/settings";
import { tallyOf, withEachSensorRemoved } from "./trials/tally";
import { playTrials } from "./trials/trials";

const RUNS_A_BATCH = 5;
const RESAMPLES = 20;

/** Some runs of every arm: with assumed durations multiplied by `factor`, and with the models of one `resample`. */
export type Batch = { firstRun: number; runs: number; factor: number; resample?: number };

/** By arm, and then by run. */
export type BatchResult = Measured[][];

export function batchesOf(experiment: Experiment): Batch[] {
  const { arms, study } = experiment;
  // A run of a home is many weeks long, and a routine's durations are not its tasks'.
  if (arms[0].scenario.kind === "home")
    return Array.from({ length: study.runs }, (_, firstRun) => ({ firstRun, runs: 1, factor: 1 }));
  // Only the tasks matter here, and without habits there is nothing to tune.
  const models = experiment.models.map((model) => ({ ...model, habits: undefined }));
  const assumes = arms.some(({ scenario }) =>
    resolveScenario({ ...experiment, models }, scenario).models.some(({ tasks }) => tasks.some(isAssumed)),
  );
  const plain = (assumes && arms.length > 1 ? [1, 0.5, 2] : [1]).flatMap((factor) =>
    Array.from({ length: Math.ceil(study.runs / RUNS_A_BATCH) }, (_, batch) => ({
      firstRun: batch * RUNS_A_BATCH,
      runs: Math.min(RUNS_A_BATCH, study.runs - batch * RUNS_A_BATCH),
      factor,
    })),
  );
  const resampled = Array.from({ length: study.resample ? RESAMPLES : 0 }, (_, resample) => ({
    firstRun: study.runs + resample * RUNS_A_BATCH,
    runs: RUNS_A_BATCH,
    factor: 1,
    resample,
  }));
  return [...plain, ...resampled];
}

function withAssumedScaled(resolved: ResolvedScenario, factor: number): ResolvedScenario {
  const changed = new Map(
    [...new Set(resolved.models)].map((model) => {
      const tasks = model.tasks.map((task) =>
        isAssumed(task)
          ? { ...task, duration: { ...task.duration, ms: scaled(task.duration.ms, factor) } }
          : task,
      );
      return [model, { ...model, tasks }];
    }),
  );
  return { ...resolved, models: resolved.models.map((model) => changed.get(model) ?? model) };
}

function playOnce(resolved: ResolvedScenario, { study, trials }: Experiment): Measured {
  if (!isOfKind(resolved, "home")) {
    const run = startRun(resolved, { explains: false });
    run.advance();
    return measureRun(resolved, run, study);
  }
  const { site, scenario } = resolved;
  const { sensors } = layoutOf(site, scenario.layout);
  const labels = sensors.map((sensor) => labelOf(site, sensor));
  const played = playTrials(resolved, trials, sensors);
  return {
    figures: figuresOfDays(resolved, played.ordinary, study),
    tally: withEachSensorRemoved(tallyOf(played, labels), played, labels),
  };
}

/** Resampling needs the `log`. Arms that play alike are played once. */
export function playBatch(
  experiment: Experiment,
  { firstRun, runs, factor, resample }: Batch,
  log?: Log,
): BatchResult {
  const { arms, sites, study } = experiment;
  const models = resample === undefined ? experiment.models : resampledModels(experiment, resample, log);
  const played: { scenario: Scenario; runs: Measured[] }[] = [];
  return arms.map((arm) => {
    const scenario = asPlayed(arm.scenario);
    const twin = played.find((each) => dequal(each.scenario, scenario));
    if (twin) return twin.runs;
    const resolved = withAssumedScaled(resolveScenario({ models, sites }, arm.scenario), factor);
    const measured = Array.from({ length: runs }, (_, run) => {
      const seed = seedOfRun(study.seed, firstRun + run);
      return playOnce({ ...resolved, scenario: { ...arm.scenario, seed } }, experiment);
    });
    played.push({ scenario, runs: measured });
    return measured;
  });
}
