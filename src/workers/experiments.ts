import { type Batch, type BatchResult, batchesOf, playBatch } from "../engine/experiments/batches";
import { type Comparison, compared } from "../engine/experiments/comparison";
import { heldToObservations } from "../engine/experiments/disagreements";
import type { Experiment } from "../engine/experiments/experiment";
import type { Observed } from "../engine/experiments/observed";
import type { Log } from "../engine/log/log";
import type { Fixed } from "../engine/model/groups/fixed";
import type { Model } from "../engine/model/model";
import { bound } from "../engine/protocol/bound";
import type { Standard } from "../engine/protocol/standard";
import { vocabularyOfModel } from "../engine/protocol/vocabulary";
import { changedModel } from "../engine/simulation/changes/changed-model";
import { rateOf } from "../engine/simulation/changes/plan-nudges";

let held: { experiment: Experiment; log?: Log };

export const experimentMethods = {
  holdExperiment(experiment: Experiment, log?: Log): Batch[] {
    held = { experiment, log };
    return batchesOf(experiment);
  },
  playBatch: (batch: Batch): BatchResult => playBatch(held.experiment, batch, held.log),
  /** How often the model's runs keep a standard. */
  rateOf(model: Model, fixed: Fixed[], standard: Standard): number {
    const [check] = bound({ standards: [standard] }, vocabularyOfModel(model)).standards;
    return check ? rateOf(changedModel(model, fixed, []), check) : Number.NaN;
  },
  compareBatches: (results: BatchResult[], observed: Map<string, Observed>): Comparison =>
    heldToObservations(
      compared(held.experiment, batchesOf(held.experiment), results),
      held.experiment,
      observed,
    ),
};
