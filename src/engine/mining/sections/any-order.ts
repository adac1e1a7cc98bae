// Which tasks come in any order. It goes by the first time that each is done in an observation, since two tasks that
// take turns in a loop also follow each other both ways.
import { type Corpus, sequenceOf } from "../corpus/corpus";

/** Two tasks are judged once they have been seen together this often, and each must then come first this share of the time. */
const FEWEST_TOGETHER = 8;
const LEAST_FIRST = 0.2;

/** In how many observations each task was first done before each other. */
function precedences(corpus: Corpus): Uint32Array[] {
  const before = corpus.taskNames.map(() => new Uint32Array(corpus.taskNames.length));
  for (const member of corpus.members.keys()) {
    const firsts = [...new Set(sequenceOf(corpus, member))];
    for (let later = 1; later < firsts.length; later++)
      for (let earlier = 0; earlier < later; earlier++) before[firsts[earlier]][firsts[later]]++;
  }
  return before;
}

/** For each group that has one, its largest set of tasks of which every two were seen both ways round. */
export function inAnyOrder(corpus: Corpus, groups: number[][]): number[][] {
  const before = precedences(corpus);
  const isFree = (a: number, b: number) => {
    const together = before[a][b] + before[b][a];
    return together >= FEWEST_TOGETHER && Math.min(before[a][b], before[b][a]) >= LEAST_FIRST * together;
  };
  const grownFrom = (seed: number, group: number[]) => {
    const set = [seed];
    for (const task of group) if (set.every((other) => isFree(task, other))) set.push(task);
    return set;
  };
  return groups
    .map((group) => group.map((seed) => grownFrom(seed, group)).sort((a, b) => b.length - a.length)[0])
    .filter((set) => set.length > 1);
}
