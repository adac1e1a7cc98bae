// Steps that every observation did, and that the transitions alone would let a run leave out.
import type { Move } from "../corpus/moves";

/** With fewer, an order that always held may well be chance. */
const FEWEST_OBSERVATIONS = 8;

/** The tasks, and the end, that can be reached without passing one task. */
function reachedWithout(avoided: number, next: Set<number>[]): Set<number> {
  const edge = next.length - 1;
  const reached = new Set(next[edge]);
  for (const task of reached)
    if (task !== avoided && task !== edge) for (const to of next[task]) reached.add(to);
  return reached;
}

/** By task, with the end last: those of such steps that always came before it, the latest first. */
export function prerequisitesOf(moves: readonly Move[], taskCount: number): number[][] {
  const next = Array.from({ length: taskCount + 1 }, () => new Set<number>());
  const firsts = next.map((): Move[] => []);
  for (const move of moves) {
    next[move.from].add(move.to);
    if (move.times[move.to] === 0) firsts[move.to].push(move);
  }
  const placeOf = (task: number) => firsts[task].reduce((total, { seen }) => total + seen.steps, 0);
  const always = [...next.keys()]
    .filter((task) => task < taskCount && firsts[task].length === firsts[taskCount].length)
    .sort((a, b) => placeOf(b) - placeOf(a))
    .map((task) => ({ task, without: reachedWithout(task, next) }));
  return firsts.map((own, to) =>
    own.length < FEWEST_OBSERVATIONS
      ? []
      : always.flatMap(({ task, without }) =>
          without.has(to) && own.every(({ times }) => times[task] > 0) ? task : [],
        ),
  );
}
