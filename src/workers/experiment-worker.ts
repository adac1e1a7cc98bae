import { expose } from "comlink";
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

const api = {
  hold(experiment: Experiment, log?: Log): Batch[] {
    held = { experiment, log };
    return batchesOf(experiment);
  },
  play: (batch: Batch): BatchResult => playBatch(held.experiment, batch, held.log),
  compare: (results: BatchResult[]): Comparison =>
    compared(held.experiment, batchesOf(held.experiment), results),
};

export type ExperimentApi = typeof api;

expose(api);
