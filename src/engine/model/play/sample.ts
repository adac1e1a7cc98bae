import type { Model } from "../model";
import { playObservations, type SampledObservation } from "./observations";
import { tuned } from "./tuning";

/**
 * Observations of the main procedure, without a site. Asking for more leaves the first ones as they were.
 * `timed: false` skips the durations (all times are 0) unless a rule reads the clock; the sequences are the same.
 */
export function sampleObservations(
  model: Model,
  options: { count: number; seed: number; timed?: boolean },
): Generator<SampledObservation> {
  return playObservations(tuned(model), options);
}
