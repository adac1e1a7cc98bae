import type { Log } from "../../log/log";
import { hashText } from "../../stats/random";
import { compareText } from "../../text";

/**
 * Some observations of a log, arranged by their content alone: tasks in order of name, and observations in order of a
 * hash of their steps. Whatever is computed from a corpus is therefore the same however the file was ordered.
 */
export type Corpus = {
  log: Log;
  taskNames: string[];
  /** For each observation here, its index in the log. */
  members: Uint32Array;
  offsets: Uint32Array;
  /** For each step, an index into `taskNames`. */
  tasks: Uint16Array;
  /** The same for the same sequences, whatever their names, times and order. */
  fingerprint: number;
};

type Sequences = Pick<Corpus, "tasks" | "offsets">;

export function sequenceOf({ tasks, offsets }: Sequences, observation: number): Uint16Array {
  return tasks.subarray(offsets[observation], offsets[observation + 1]);
}

export function allObservations(log: Log): number[] {
  return log.observationNames.map((_, index) => index);
}

/** `tieBreak` orders observations with the same steps, by whatever else of their content will be read. */
export function corpusOf(
  log: Log,
  observations = allObservations(log),
  tieBreak?: (observation: number) => number,
): Corpus {
  const nameHashes = log.taskNames.map((name) => hashText(name));
  const isUsed = new Uint8Array(log.taskNames.length);
  let fingerprint = 0;
  const keyed = observations.map((observation) => {
    let [high, low] = [0, 0];
    for (let step = log.offsets[observation]; step < log.offsets[observation + 1]; step++) {
      const task = log.tasks[step];
      isUsed[task] = 1;
      high = Math.imul(high ^ (high >>> 15) ^ nameHashes[task], 0x2c1b3c6d);
      low = Math.imul(low ^ (low >>> 13) ^ nameHashes[task], 0x297a2d39) + 1;
    }
    fingerprint = (fingerprint + high) >>> 0;
    return { observation, high, low, tie: tieBreak?.(observation) ?? 0 };
  });
  keyed.sort((a, b) => a.high - b.high || a.low - b.low || a.tie - b.tie);

  const taskNames = log.taskNames.filter((_, task) => isUsed[task]).sort(compareText);
  const codes = log.taskNames.map((name) => taskNames.indexOf(name));
  const members = Uint32Array.from(keyed, (each) => each.observation);
  const { offsets, tasks } = gathered(log, members);
  return { log, taskNames, members, offsets, tasks: tasks.map((task) => codes[task]), fingerprint };
}

/**
 * Evenly spaced observations with about `mostSteps` steps among them. The shape of a model is settled long before a
 * large log runs out, so it is searched for in these; its probabilities are always counted on the whole.
 */
export function thinned(corpus: Corpus, mostSteps: number): Corpus {
  if (corpus.tasks.length <= mostSteps) return corpus;
  const stride = corpus.tasks.length / mostSteps;
  const count = Math.ceil(corpus.members.length / stride);
  const kept = new Set(Array.from({ length: count }, (_, i) => Math.floor(i * stride)));
  // Only an observation that would fill the sample by itself is cut short.
  return subset(corpus, (member) => kept.has(member), Math.ceil(mostSteps));
}

/** Tasks keep their numbers, even those that no longer occur. */
export function subset(corpus: Corpus, keep: (member: number) => boolean, longest?: number): Corpus {
  const kept = Uint32Array.from(corpus.members.keys()).filter(keep);
  const members = kept.map((member) => corpus.members[member]);
  return { ...corpus, ...gathered(corpus, kept, longest), members };
}

function gathered(from: Sequences, observations: Uint32Array, longest = Number.POSITIVE_INFINITY): Sequences {
  const offsets = new Uint32Array(observations.length + 1);
  observations.forEach((observation, i) => {
    offsets[i + 1] =
      offsets[i] + Math.min(longest, from.offsets[observation + 1] - from.offsets[observation]);
  });
  const tasks = new Uint16Array(offsets[observations.length]);
  observations.forEach((observation, i) => {
    const first = from.offsets[observation];
    tasks.set(from.tasks.subarray(first, first + offsets[i + 1] - offsets[i]), offsets[i]);
  });
  return { offsets, tasks };
}
