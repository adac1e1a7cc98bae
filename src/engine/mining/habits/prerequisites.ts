// Steps that every observation did, in one way or another, and that the transitions alone would let a run leave out.
import { reachableFrom } from "../../reachable";
import type { Move } from "../corpus/moves";

/** With fewer, an order that always held may well be chance. */
const FEWEST_OBSERVATIONS = 8;
/** The most chance that two unrelated tasks would never both be missing. */
const MOST_LUCK = 1e-4;

/** By task, with the end last. */
export type Prerequisites = {
  /** Those that always came before it, the latest first. */
  all: number[][];
  /** Pairs of which one or the other always did. */
  either: [number, number][][];
  /** Those that were done instead of it: every observation had one of the two, and none had both. */
  instead: number[][];
};

/** The tasks, and the end, that can be reached without passing any of some tasks. */
function reachedWithout(avoided: number[], next: Set<number>[]): Set<number> {
  const edge = next.length - 1;
  return reachableFrom(next[edge], (task) => (avoided.includes(task) || task === edge ? [] : next[task]));
}

/** Pairs of tasks that stand in for each other: either may be missing at an observation's end, but never both. */
function alternativesAmong(tasks: number[], ends: Move[]): [number, number][] {
  const missing = tasks.map((task) => ends.filter(({ times }) => times[task] === 0));
  return tasks.flatMap((one, i) =>
    tasks.slice(0, i).flatMap((other, j): [number, number][] => {
      if (missing[i].some(({ times }) => times[other] === 0)) return [];
      const having = ends.length - missing[j].length;
      const luck = missing[i].reduce(
        (chance, _, drawn) => (chance * (having - drawn)) / (ends.length - drawn),
        1,
      );
      return luck < MOST_LUCK ? [[other, one]] : [];
    }),
  );
}

/** Only `common` tasks, the commonest first, are tried as alternatives. */
export function prerequisitesOf(moves: readonly Move[], taskCount: number, common: number[]): Prerequisites {
  const next = Array.from({ length: taskCount + 1 }, () => new Set<number>());
  const firsts = next.map((): Move[] => []);
  for (const move of moves) {
    next[move.from].add(move.to);
    if (move.times[move.to] === 0) firsts[move.to].push(move);
  }
  const places = firsts.map((own) => own.reduce((total, { seen }) => total + seen.steps, 0) / own.length);
  const waiters = [...next.keys()]
    .filter((task) => firsts[task].length >= FEWEST_OBSERVATIONS)
    .sort((a, b) => places[a] - places[b]);
  const followed = (to: number, tasks: number[]) =>
    firsts[to].every(({ times }) => tasks.some((task) => times[task] > 0));

  const found: Prerequisites = {
    all: next.map(() => []),
    either: next.map(() => []),
    instead: next.map(() => []),
  };
  for (const task of waiters.toReversed()) {
    if (task === taskCount || firsts[task].length < firsts[taskCount].length) continue;
    const without = reachedWithout([task], next);
    for (const to of waiters) if (without.has(to) && followed(to, [task])) found.all[to].push(task);
  }
  for (const pair of alternativesAmong(common, firsts[taskCount])) {
    if (firsts[pair[0]].length + firsts[pair[1]].length === firsts[taskCount].length)
      for (const [task, other] of [pair, pair.toReversed()]) found.instead[task].push(other);
    // What can only come after a task that waits for the pair need not wait too.
    const held = [...pair];
    for (const to of waiters) {
      if (!followed(to, pair) || pair.some((task) => followed(to, [task]))) continue;
      if (found.all[to].some((task) => held.includes(task)) || !reachedWithout(held, next).has(to)) continue;
      found.either[to].push(pair);
      held.push(to);
    }
  }
  return found;
}
