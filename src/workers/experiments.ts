import { type Batch, type BatchResult, batchesOf, playBatch } from "../engine/experiments/batches";
import { type Comparison, compared } from "../engine/experiments/comparison";
import type { Experiment } from "../engine/experiments/experiment";
import type { Log } from "../engine/log/log";

let held: { experiment: Experiment; log?: Log };

export const experimentMethods = {
  holdExperiment(experiment: Experiment, log?: Log): Batch[] {
    held = { experiment, log };
    return batchesOf(experiment);
  },
  playBatch: (batch: Batch): BatchResult => playBatch(held.experiment, batch, held.log),
  compareBatches: (results: BatchResult[]): Comparison =>
    compared(held.experiment, batchesOf(held.experiment), results),
};
