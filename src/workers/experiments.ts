import { type Batch, type BatchResult, batchesOf, playBatch } from "../engine/experiments/batches";
import { type Comparison, compared } from "../engine/experiments/comparison";
import { heldToObservations } from "../engine/experiments/disagreements";
import type { Experiment } from "../engine/experiments/experiment";
import type { Observed } from "../engine/experiments/observed";
import type { Log } from "../engine/log/log";
import type { Fixed } from "../engine/model/groups/fixed";
import type { Model } from "../engine/model/model";
import { bound } from "../engine/protocol/bound";
import { vocabularyOfModel } from "../engine/protocol/vocabulary";
import { changedModel } from "../engine/simulation/changes/changed-model";
import { rateOf } from "../engine/simulation/changes/plan-nudges";
import { leaningOf } from "../engine/simulation/changes/plan-takes";

let held: { experiment: Experiment; log?: Log };

export const experimentMethods = {
  holdExperiment(experiment: Experiment, log?: Log): Batch[] {
    held = { experiment, log };
    return batchesOf(experiment);
  },
  playBatch: (batch: Batch): BatchResult => playBatch(held.experiment, batch, held.log),
  /** How often the model's runs keep one of the protocol's standards. */
  rateOf(model: Model, fixed: Fixed[], id: string, known: Pick<Experiment, "protocol" | "audited">): number {
    const check = bound(known.protocol, vocabularyOfModel(model)).standards.find((each) => each.id === id);
    return check
      ? rateOf(changedModel(model, fixed, []), leaningOf(model, fixed, [], known), check)
      : Number.NaN;
  },
  compareBatches: (results: BatchResult[], observed: Map<string, Observed>): Comparison =>
    heldToObservations(
      compared(held.experiment, batchesOf(held.experiment), results),
      held.experiment,
      observed,
    ),
};
