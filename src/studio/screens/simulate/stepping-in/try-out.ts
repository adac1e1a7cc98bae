import type { RunResult } from "../../../../workers/simulation";
import type { Change } from "./trial";

/**
 * Adds to the trial. Once the run has been worked out again it plays on, from the same visit and step unless `from`
 * finds another time in it.
 */
export type TryOut = (change: Change, from?: (run: RunResult) => number) => void;
