import { type Comparison, compared } from "../engine/analysis/experiments/comparison";
import {
  type Batch,
  type BatchResult,
  batchesOf,
  type Experiment,
  playBatch,
} from "../engine/analysis/experiments/experiment";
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
