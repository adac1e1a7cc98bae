import { addTo } from "../stats/summary";
import { type Corpus, sequenceOf } from "./corpus/corpus";

/** The padding before and after an observation. */
export const BLANK = -1;

/** More than any log and model have tasks between them, and small enough to keep keys cheap. */
const BASE = 1024;

/** Counts of three tasks in a row, by `tripleKey`. */
export type TripleCounts = Map<number, number>;

export function tripleKey(a: number, b: number, c: number): number {
  return ((a + 1) * BASE + b + 1) * BASE + c + 1;
}

export function tripleOf(key: number): [number, number, number] {
  return [Math.floor(key / (BASE * BASE)) - 1, (Math.floor(key / BASE) % BASE) - 1, (key % BASE) - 1];
}

/** Counts every window of three in the sequence, padded with two blanks at both ends. */
export function addTriples(counts: TripleCounts, sequence: ArrayLike<number>): void {
  let [a, b] = [BLANK, BLANK];
  for (let i = 0; i < sequence.length + 2; i++) {
    const c = i < sequence.length ? sequence[i] : BLANK;
    addTo(counts, tripleKey(a, b, c));
    a = b;
    b = c;
  }
}

export function triplesOf(corpus: Corpus): TripleCounts {
  const counts: TripleCounts = new Map();
  for (let observation = 0; observation < corpus.members.length; observation++)
    addTriples(counts, sequenceOf(corpus, observation));
  return counts;
}
