// Which cycles share a decision point, and where it sits.
import { addTo, indexOfLargest, sum } from "../stats/summary";
import { type Corpus, sequenceOf } from "./corpus/corpus";
import { cycleOfTasks, passesIn, type TaskSet } from "./cycles";

/** Two cycles share a decision point if each precedes this share of the other's entries. */
const LEAST_INTERLEAVING = 0.1;

export type FoundCycle = {
  /** In the order they are usually done. */
  tasks: number[];
  /** Number of passes -> observations that made so many. */
  passes: Map<number, number>;
  /** The task that most often ends a pass. */
  last: number;
};

/** The cycles of one decision point. */
export type Loop = {
  cycles: FoundCycle[];
  /** The task outside the cycles that most often comes both before and after them. The decision point follows it. */
  anchor?: number;
};

export function findLoops(corpus: Corpus, sets: TaskSet[]): Loop[] {
  const taskCount = corpus.taskNames.length;
  const cycleOf = cycleOfTasks(corpus, sets);
  // The extra slot stands for the start or the end of the observation.
  const tally = () => sets.map(() => new Float64Array(taskCount + 1));
  const [before, after, endings] = [tally(), tally(), tally()];
  const places = new Float64Array(taskCount);
  const steps = new Float64Array(taskCount);
  const passCounts = sets.map(() => new Map<number, number>());

  for (let observation = 0; observation < corpus.members.length; observation++) {
    const sequence = sequenceOf(corpus, observation);
    const made = new Map<number, number>();
    for (const { cycle, first, end } of passesIn(corpus, observation, cycleOf)) {
      const [previous, next] = [sequence[first - 1] ?? taskCount, sequence[end] ?? taskCount];
      if (cycleOf[previous] !== cycle) before[cycle][previous]++;
      if (cycleOf[next] !== cycle) after[cycle][next]++;
      endings[cycle][sequence[end - 1]]++;
      addTo(made, cycle);
      for (let step = first; step < end; step++) {
        places[sequence[step]] += step - first;
        steps[sequence[step]]++;
      }
    }
    for (const [cycle, passes] of made) addTo(passCounts[cycle], passes);
  }

  const precedes = (a: number, b: number) =>
    sum(sets[a].map((task) => before[b][task])) >= LEAST_INTERLEAVING * sum(before[b]);
  const belongTogether = (a: number, b: number) =>
    indexOfLargest(before[a]) === indexOfLargest(before[b]) || (precedes(a, b) && precedes(b, a));

  let groups: number[][] = [];
  sets.forEach((_, cycle) => {
    const joined = groups.filter((group) => group.some((other) => belongTogether(cycle, other)));
    groups = groups.filter((group) => !joined.includes(group));
    groups.push([...joined.flat(), cycle].sort((a, b) => a - b));
  });

  return groups.map((group) => {
    const commonestOutside = (counts: Float64Array[]) =>
      indexOfLargest(
        counts[0].map((_, task) =>
          group.includes(cycleOf[task]) ? 0 : sum(group.map((cycle) => counts[cycle][task])),
        ),
      );
    const anchor = commonestOutside(before);
    const cycles = group.map((cycle) => ({
      tasks: sets[cycle].toSorted((a, b) => places[a] / steps[a] - places[b] / steps[b]),
      passes: passCounts[cycle],
      last: indexOfLargest(endings[cycle]),
    }));
    return anchor === commonestOutside(after) && cycleOf[anchor] === -1 ? { cycles, anchor } : { cycles };
  });
}
