// Finds MAGIC's order-tolerant cycles (Parsons, Vidal, Huynh and Snyder). The paper takes the first long repeat it
// meets, which glues true cycles together and depends on the order of the data; here every repeat is counted first.
import { countUses } from "../log/fold";
import { hashText } from "../stats/random";
import { type Corpus, sequenceOf, thinned } from "./corpus/corpus";

/** A cycle repeats in at least this share of observations... */
const LEAST_REPEATING = 0.02;
/** ...and its windows hold at least this share of each member's steps. */
const LEAST_COVERED = 0.75;
const MOST_STEPS_SEARCHED = 100_000;

/** The tasks of a cycle, in rising order. */
export type TaskSet = number[];

type Candidate = {
  first: number;
  size: number;
  windows: number;
  repeating: number;
  lastIn: number;
  lastEnd: number;
  repeatedIn: number;
};

/** Cycles of up to `maxCycle` tasks. No task is in two. */
export function findCycles(whole: Corpus, maxCycle: number): TaskSet[] {
  const corpus = thinned(whole, MOST_STEPS_SEARCHED);
  const steps = countUses(corpus.tasks, corpus.taskNames.length);
  const leastRepeating = Math.max(1, LEAST_REPEATING * corpus.members.length);

  const kept = [...candidatesOf(corpus, maxCycle)]
    .filter((candidate) => candidate.repeating >= leastRepeating)
    .map(({ first, size, windows }) => ({
      tasks: [...corpus.tasks.slice(first, first + size).sort()],
      windows,
    }))
    .filter(({ tasks, windows }) => tasks.every((task) => windows >= LEAST_COVERED * steps[task]))
    .sort((a, b) => b.tasks.length - a.tasks.length || b.windows - a.windows || byName(a.tasks, b.tasks));

  const cycles: TaskSet[] = [];
  for (const { tasks } of kept) {
    if (!cycles.some((cycle) => cycle.some((task) => tasks.includes(task)))) cycles.push(tasks);
  }
  return cycles;
}

function byName(a: TaskSet, b: TaskSet): number {
  const differing = a.findIndex((task, i) => task !== b[i]);
  return a[differing] - b[differing];
}

/** Every set of distinct tasks that fills a window, with its non-overlapping windows counted from the left. */
function candidatesOf(corpus: Corpus, maxCycle: number): Iterable<Candidate> {
  const { tasks, offsets } = corpus;
  // A set is known by the sum of its tasks' 47-bit tokens, which is the same in any order.
  const tokens = corpus.taskNames.map(
    (name) => (hashText(name, 1) >>> 0) * 0x8000 + (hashText(name, 2) >>> 17),
  );
  const seenFrom = new Int32Array(tokens.length).fill(-1);
  const candidates = new Map<number, Candidate>();
  for (let observation = 0; observation < corpus.members.length; observation++) {
    const end = offsets[observation + 1];
    for (let first = offsets[observation]; first < end; first++) {
      const limit = Math.min(end, first + maxCycle);
      let key = 0;
      for (let last = first; last < limit && seenFrom[tasks[last]] !== first; last++) {
        seenFrom[tasks[last]] = first;
        key += tokens[tasks[last]];
        let candidate = candidates.get(key);
        if (!candidate) {
          const size = last - first + 1;
          candidate = { first, size, windows: 0, repeating: 0, lastIn: -1, lastEnd: 0, repeatedIn: -1 };
          candidates.set(key, candidate);
        }
        if (first < candidate.lastEnd) continue;
        // One task alone is a cycle only when it is done twice running.
        const repeats =
          candidate.lastIn === observation && (candidate.size > 1 || candidate.lastEnd === first);
        if (repeats && candidate.repeatedIn !== observation) {
          candidate.repeating++;
          candidate.repeatedIn = observation;
        }
        candidate.windows++;
        candidate.lastIn = observation;
        candidate.lastEnd = last + 1;
      }
    }
  }
  return candidates.values();
}

/** For each task, the index of its cycle, or -1. */
export function cycleOfTasks(corpus: Corpus, cycles: TaskSet[]): number[] {
  return corpus.taskNames.map((_, task) => cycles.findIndex((cycle) => cycle.includes(task)));
}

/** One time round a cycle, whole or in part: steps `first` up to `end` of an observation. */
export type Pass = { cycle: number; first: number; end: number };

export function passesIn(corpus: Corpus, observation: number, cycleOf: number[]): Pass[] {
  const sequence = sequenceOf(corpus, observation);
  const passes: Pass[] = [];
  const passOf = new Map<number, Pass>();
  sequence.forEach((task, step) => {
    const cycle = cycleOf[task];
    if (cycle < 0) return;
    let pass = passes.at(-1);
    // A pass ends at a task from outside its cycle, or at one that it already holds.
    if (pass?.cycle !== cycle || pass.end !== step || passOf.get(task) === pass) {
      pass = { cycle, first: step, end: step };
      passes.push(pass);
    }
    pass.end++;
    passOf.set(task, pass);
  });
  return passes;
}
