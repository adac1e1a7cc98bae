// The totals of each group that a column makes. Whether the groups differ plays no part in which are kept, since
// keeping only those that seem to would exaggerate them.
import { observationMs } from "../log/observation-length";
import { FEWEST_IN_A_GROUP, type Group, type Spread, type Totals } from "../model/group";
import type { InputTable } from "../model/input";
import { inputIdOf } from "../model/input";
import { isOfOccupations } from "../model/occupations";
import { addTo, average, sortedCopy, sumOfSquaredDeviations } from "../stats/summary";
import type { AttributeFact } from "./attributes/facts";
import { type Corpus, sequenceOf, subset, thinned } from "./corpus/corpus";
import { clockResolutionMs, taskTimes } from "./corpus/step-times";
import { durationKind } from "./tasks";

const MOST_VALUES = 24;
/** The arms of a study are few. A column with more values may list people, and is kept only if it is needed or holds job titles. */
const MOST_VALUES_UNASKED = 6;
const MOST_STEPS = 100_000;

/** In order, so that the sums are the same however the file was. */
function spreadOf(given: number[]): Spread {
  const values = sortedCopy(given);
  const rounded = (amount: number) => Number(amount.toPrecision(6));
  return {
    mean: rounded(average(values)),
    deviation: rounded(Math.sqrt(sumOfSquaredDeviations(values) / (values.length - 1) || 0)),
  };
}

function totalsOf({ log, members }: Corpus): Totals {
  const sizes = Array.from(members, (o) => log.offsets[o + 1] - log.offsets[o]);
  const timed = Array.from(members, (o) => observationMs(log, o)).filter((ms) => ms >= 0);
  const isTimed = 2 * timed.length > sizes.length && timed.some(Boolean);
  return { observations: sizes.length, steps: spreadOf(sizes), ...(isTimed && { ms: spreadOf(timed) }) };
}

function movesIn(corpus: Corpus): Group["moves"] {
  const [moves, width] = [new Map<number, number>(), corpus.taskNames.length + 1];
  for (const member of corpus.members.keys()) {
    let from = 0;
    for (const task of sequenceOf(corpus, member)) {
      addTo(moves, from * width + task + 1);
      from = task + 1;
    }
    addTo(moves, from * width);
  }
  return [...moves]
    .sort(([a], [b]) => a - b)
    .map(([move, count]) => [Math.floor(move / width) - 1, (move % width) - 1, count]);
}

export type Grouped = { whole: Totals; groups: Group[] };

/** `tablesOf` gives the model's tables of inputs for some of its observations. A large log is sampled evenly. */
export function groupsOf(
  whole: Corpus,
  facts: { fact: AttributeFact; isAskedFor: boolean }[],
  tablesOf: (part: Corpus) => InputTable[],
): Grouped {
  const corpus = thinned(whole, MOST_STEPS);
  const dividing = facts.filter(
    ({ fact, isAskedFor }) =>
      fact.values.length <= (isAskedFor || isOfOccupations(fact.values) ? MOST_VALUES : MOST_VALUES_UNASKED),
  );
  if (dividing.length === 0) return { whole: totalsOf(corpus), groups: [] };
  const resolutionMs = clockResolutionMs(corpus);
  const kinds = taskTimes(corpus, resolutionMs).map(durationKind);
  const groups = dividing.flatMap(({ fact }) =>
    fact.values.flatMap((value, code): Group | [] => {
      const part = subset(corpus, (member) => fact.codes[corpus.members[member]] === code);
      if (part.members.length < FEWEST_IN_A_GROUP) return [];
      const times = taskTimes(part, resolutionMs);
      const means = (of: (task: number) => number[]) =>
        times.flatMap((_, task): Group["waits"] =>
          of(task).length > 0 ? [[task, of(task).length, spreadOf(of(task)).mean]] : [],
        );
      return {
        ...totalsOf(part),
        input: inputIdOf(fact.name),
        value,
        moves: movesIn(part),
        durations: means((task) => times[task][kinds[task]]),
        waits: means((task) => times[task].waits),
        inputTables: tablesOf(part),
      };
    }),
  );
  return { whole: totalsOf(corpus), groups };
}
