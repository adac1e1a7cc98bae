// Habits' cues with their nodes as numbers. The stepper and the miner read them with the same function.

/** What has been done so far, by counter. `latest` and `beforeLatest` are counters too, or -1 for the start. */
export type History = {
  times: ArrayLike<number>;
  /** The number of the step at which each was last done, or 0. */
  lastDoneAt: ArrayLike<number>;
  seen: { steps: number; latest: number; beforeLatest: number };
};

/** One shape for every kind keeps reading them fast. `a` and `b` are counters or amounts, as `cueHolds` shows. */
export type CountingCue = {
  kind: "done" | "waiting" | "neither" | "twoAfter" | "after" | "since" | "notSince" | "behind" | "length";
  a: number;
  b: number;
  all: readonly number[];
};

const NONE: readonly number[] = [];

export function countingCue(kind: CountingCue["kind"], a: number, b = 0, all = NONE): CountingCue {
  return { kind, a, b, all };
}

export function cueHolds({ kind, a, b, all }: CountingCue, { times, lastDoneAt, seen }: History): boolean {
  switch (kind) {
    case "done":
      return times[a] >= b;
    case "waiting":
      for (const counter of all) if (times[counter] === 0) return true;
      return false;
    case "neither":
      return times[a] === 0 && times[b] === 0;
    case "twoAfter":
      return seen.beforeLatest === a;
    case "after":
      return seen.beforeLatest === a && seen.latest === b;
    case "since":
      return lastDoneAt[a] > lastDoneAt[b];
    case "notSince":
      return lastDoneAt[a] <= lastDoneAt[b];
    case "behind":
      return times[b] < times[a];
    case "length":
      return seen.steps >= a;
  }
}
