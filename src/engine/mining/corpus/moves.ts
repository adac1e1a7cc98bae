// Each move of some observations, with all that was known when it was made.
import type { History } from "../../model/play/cues";
import { addTo } from "../../stats/summary";
import type { Corpus } from "./corpus";

/** Counters are the corpus's tasks. `from` and `to` are the number of tasks at the start and the end. */
export type Move = History & {
  /** Indexes into the corpus and into the log. */
  member: number;
  observation: number;
  from: number;
  to: number;
  times: Uint32Array;
  lastDoneAt: Uint32Array;
  /** By task, in the whole observation. */
  totals: Uint32Array;
};

/** One object is reused for every move. */
export function forEachMove(corpus: Corpus, visit: (move: Move) => void): void {
  const { tasks, offsets, members } = corpus;
  const edge = corpus.taskNames.length;
  const [times, lastDoneAt, totals] = [0, 1, 2].map(() => new Uint32Array(edge + 1));
  const seen = { steps: 0, latest: -1, beforeLatest: -1 };
  const move: Move = { member: 0, observation: 0, from: edge, to: edge, times, lastDoneAt, totals, seen };
  for (let member = 0; member < members.length; member++) {
    const [first, end] = [offsets[member], offsets[member + 1]];
    for (const counts of [times, lastDoneAt, totals]) counts.fill(0);
    for (let step = first; step < end; step++) totals[tasks[step]]++;
    move.member = member;
    move.observation = members[member];
    move.from = edge;
    seen.steps = 0;
    seen.latest = seen.beforeLatest = -1;
    for (let step = first; step <= end; step++) {
      move.to = step < end ? tasks[step] : edge;
      visit(move);
      times[move.to]++;
      lastDoneAt[move.to] = ++seen.steps;
      seen.beforeLatest = seen.latest;
      seen.latest = move.from = move.to;
    }
  }
}

export function movesOf(corpus: Corpus): Move[] {
  const moves: Move[] = [];
  // One block holds every copy: a buffer for each would keep the collector busy.
  const size = corpus.taskNames.length + 1;
  const block = new Uint32Array(size * (2 * corpus.tasks.length + 3 * corpus.members.length));
  let used = 0;
  const copyOf = (counts: Uint32Array) => {
    block.set(counts, used);
    used += size;
    return block.subarray(used - size, used);
  };
  forEachMove(corpus, (move) => {
    const previous = moves.at(-1);
    moves.push({
      member: move.member,
      observation: move.observation,
      from: move.from,
      to: move.to,
      times: copyOf(move.times),
      lastDoneAt: copyOf(move.lastDoneAt),
      totals: previous?.member === move.member ? previous.totals : copyOf(move.totals),
      seen: { ...move.seen },
    });
  });
  return moves;
}

/** For each task, how many observations did it each number of times, from once up. */
export function totalsOf(corpus: Corpus): Map<number, number>[] {
  const made = corpus.taskNames.map(() => new Map<number, number>());
  forEachMove(corpus, ({ to, times, totals }) => {
    if (to < made.length && times[to] === 0) addTo(made[to], totals[to]);
  });
  return made;
}
