// Runs of several scenarios with the same seeds, cut into batches that can be played in any order, anywhere.
import type { Log } from "../../log/log";
import type { Model } from "../../model/model";
import { Refusal } from "../../refusal";
import { type Production, productionOf, startRun } from "../../simulation/run";
import { modelsIn, type Scenario } from "../../simulation/scenario";
import { AT_THE_STATION } from "../../simulation/shift/played-model";
import type { Site } from "../../site/site";
import { scaled } from "../../stats/distribution";
import { hashText } from "../../stats/random";
import { type Known, type Problem, problemsIn } from "../references/problems";
import { type Measured, measureRun } from "./figures";
import { sweptKnob, sweptValues } from "./knobs";
import { resampledModels } from "./resample";
import type { Study } from "./study";

const RUNS_A_BATCH = 5;
const RESAMPLES = 20;

/** `swept` is the value of the study's knob, for a scenario that the sweep made. */
type Arm = { scenario: Scenario; swept?: number };

/** All that the results depend on, and nothing else. The first arm is the baseline. */
export type Experiment = {
  arms: Arm[];
  models: Model[];
  sites: Site[];
  study: Omit<Study, "headline">;
  problems: Problem[];
};

export function experimentOf(known: Known, { headline: _, ...study }: Study): Experiment {
  const { models, sites } = known;
  if (known.scenarios.length === 0)
    throw new Refusal("There is no scenario to run yet. Build a model first.");
  const scenarios = known.scenarios.map(({ answers: _, ...scenario }) => ({ ...scenario, seed: 0 }));
  const knob = sweptKnob({ scenarios, models, sites }, study);
  const sweep =
    knob && study.sweep
      ? sweptValues(knob, study.sweep).map((swept) => ({
          swept,
          scenario: { ...knob.set(swept), id: `sweep ${swept}`, name: `${knob.name}: ${swept}` },
        }))
      : [];
  // A swept scenario is the baseline with another number, and has its problems.
  const problems = problemsIn({ scenarios, models, sites }, study).map((problem) =>
    problem.scenarios.includes(scenarios[0].id)
      ? { ...problem, scenarios: [...problem.scenarios, ...sweep.map(({ scenario }) => scenario.id)] }
      : problem,
  );
  const essence = ({ mining, ...model }: Model): Model =>
    study.resample
      ? { ...model, mining }
      : { ...model, procedures: model.procedures.map(({ positions: _, ...procedure }) => procedure) };
  return {
    arms: [...scenarios.map((scenario) => ({ scenario })), ...sweep],
    models: modelsIn(scenarios, models).map(essence),
    sites: sites.filter(({ id }) => scenarios.some((scenario) => scenario.site === id)),
    study,
    problems,
  };
}

/** The seed of a run, which is the same in every scenario. */
export function seedOfRun(studySeed: number, run: number): number {
  return hashText(`run ${run}`, studySeed) >>> 0;
}

/** Some runs of every arm: with assumed durations multiplied by `factor`, and with the models of one `resample`. */
export type Batch = { firstRun: number; runs: number; factor: number; resample?: number };

/** By arm, and then by run. */
export type BatchResult = Measured[][];

function isAssumed({ id, duration }: Model["tasks"][number]): boolean {
  return duration.origin === "assumed" && id !== AT_THE_STATION.id;
}

export function batchesOf(experiment: Experiment): Batch[] {
  const { arms, study } = experiment;
  const assumes = arms.some(({ scenario }) =>
    productionOf(experiment, scenario).models.some(({ tasks }) => tasks.some(isAssumed)),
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

function withAssumedScaled(production: Production, factor: number): Production {
  const changed = new Map(
    [...new Set(production.models)].map((model) => {
      const tasks = model.tasks.map((task) =>
        isAssumed(task)
          ? { ...task, duration: { ...task.duration, ms: scaled(task.duration.ms, factor) } }
          : task,
      );
      return [model, { ...model, tasks }];
    }),
  );
  return { ...production, models: production.models.map((model) => changed.get(model) ?? model) };
}

/** Resampling needs the `log`. */
export function playBatch(
  experiment: Experiment,
  { firstRun, runs, factor, resample }: Batch,
  log?: Log,
): BatchResult {
  const { arms, sites, study } = experiment;
  const models = resample === undefined ? experiment.models : resampledModels(experiment, resample, log);
  return arms.map(({ scenario }) => {
    const production = withAssumedScaled(productionOf({ models, sites }, scenario), factor);
    return Array.from({ length: runs }, (_, run) => {
      const seeded = {
        ...production,
        scenario: { ...scenario, seed: seedOfRun(study.seed, firstRun + run) },
      };
      const played = startRun(seeded, { explains: false });
      played.advance();
      return measureRun(seeded, played, study);
    });
  });
}
