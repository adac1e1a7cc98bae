import type { Share } from "../../stats/fisher";
import type { Observation } from "./sides";

/** How often each task is done in one observation. */
export class TimesDone {
  readonly observations: number;
  /** `[task][n]` is how many observations did it more than `n` times. */
  readonly #beyond: number[][];

  constructor(observations: Observation[], taskCount: number) {
    this.observations = observations.length;
    this.#beyond = Array.from({ length: taskCount }, () => []);
    const done = new Uint32Array(taskCount);
    for (const { sequence } of observations) {
      for (let step = 0; step < sequence.length; step++) {
        const [beyond, before] = [this.#beyond[sequence[step]], done[sequence[step]]++];
        beyond[before] = (beyond[before] ?? 0) + 1;
      }
      for (let step = 0; step < sequence.length; step++) done[sequence[step]] = 0;
    }
  }

  moreThan(times: number, task: number): Share {
    return { count: this.#beyond[task][times] ?? 0, outOf: this.observations };
  }

  /** The most times that one in `among` observations reaches, so that a large sample can stand beside a small one. */
  most(task: number, among = this.observations): number {
    return this.#beyond[task].findLastIndex((count) => count * among >= this.observations) + 1;
  }
}
