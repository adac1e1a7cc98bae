// What the distances need to know of a set of sequences, counted as they go by so that none has to be kept.
import { addTriples, type TripleCounts } from "../../mining/triples";

/** Doing a task three times and doing it more often count as the same. */
const MOST_TIMES_TOLD_APART = 3;

export type Tally = {
  observations: number;
  steps: number;
  triples: TripleCounts;
  /** For each task, how many observations did it no times, once, twice and more often. */
  times: number[][];
  /** `before[a][b]` is how many observations did both and began `a` before they began `b`. */
  before: Uint32Array[];
};

/** Tasks are numbered from 0 up to `taskCount`. */
export function tallyOf(sequences: Iterable<ArrayLike<number>>, taskCount: number): Tally {
  const tally: Tally = {
    observations: 0,
    steps: 0,
    triples: new Map(),
    times: Array.from({ length: taskCount }, () => new Array(MOST_TIMES_TOLD_APART + 1).fill(0)),
    before: Array.from({ length: taskCount }, () => new Uint32Array(taskCount)),
  };
  const done = new Uint32Array(taskCount);
  for (const sequence of sequences) {
    tally.observations++;
    tally.steps += sequence.length;
    addTriples(tally.triples, sequence);
    const begun: number[] = [];
    for (let step = 0; step < sequence.length; step++) {
      const task = sequence[step];
      if (done[task]++ > 0) continue;
      for (const earlier of begun) tally.before[earlier][task]++;
      begun.push(task);
    }
    for (const task of begun) {
      tally.times[task][Math.min(done[task], MOST_TIMES_TOLD_APART)]++;
      done[task] = 0;
    }
  }
  for (const times of tally.times) times[0] = times.reduce((left, count) => left - count, tally.observations);
  return tally;
}

export function triplesIn(sequences: Iterable<ArrayLike<number>>): Pick<Tally, "triples"> {
  const triples: TripleCounts = new Map();
  for (const sequence of sequences) addTriples(triples, sequence);
  return { triples };
}
