import type { RunResult } from "../../../../workers/simulation";

/** Called before an edit. It pauses, and once the run has been worked out again, plays from the time that `from` finds in it. */
export type PlayOn = (from: (run: RunResult) => number) => void;
