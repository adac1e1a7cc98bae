// What a few observations show well all the same, and what they do not.
import { frequencies, sum } from "../../stats/summary";
import { compareText } from "../../text";
import { isFirm } from "./orders";
import { type Sides, sequencesOf } from "./sides";
import { type Tally, tallyOf } from "./tally";

const NEARLY_ALL = 0.9;
const MOST = 0.51;
/** A share from fewer observations than this could be nearly anything. */
export const FEWEST_TO_KNOW = 10;
const SHORTEST_LINE = 3;
const MOST_ORDERS_LISTED = 5;

/** `observations` is how many did it. */
export type SeenTask = { task: string; observations: number };

export type Support = {
  /** The tasks that nearly all did, and the others that most did. Each list is commonest first, and then earliest. */
  nearlyAlways: SeenTask[];
  mostly: SeenTask[];
  /** The longest line of tasks that nearly all did and that were always begun in this order, and how many did them all. */
  backbone: { tasks: string[]; observations: number } | null;
  /** Other orders that held in all the observations with both tasks. */
  orders: { first: string; second: string; observations: number }[];
  rare: SeenTask[];
};

export function supportOf({ real, words: { names } }: Sides): Support {
  const sequences = sequencesOf(real).map((sequence) => Array.from(sequence));
  const tally = tallyOf(sequences, names.length);
  const earliness = names.map((_, task) => earlinessAmong([...names.keys()], tally, task));
  const seen = [...frequencies(sequences.flatMap((sequence) => [...new Set(sequence)]))].sort(
    ([a, ofA], [b, ofB]) => ofB - ofA || earliness[b] - earliness[a] || compareText(names[a], names[b]),
  );
  const between = (least: number, below = Number.POSITIVE_INFINITY) =>
    seen.filter(([, count]) => count >= least && count < below);
  const named = (some: typeof seen) =>
    some.map(([task, observations]) => ({ task: names[task], observations }));
  const [nearlyAll, most] = [NEARLY_ALL, MOST].map((share) =>
    Math.max(FEWEST_TO_KNOW, share * sequences.length),
  );
  const line = longestLine(
    tally,
    between(nearlyAll).map(([task]) => task),
  );
  const withLine = sequences.filter((sequence) => line.every((task) => sequence.includes(task)));
  return {
    nearlyAlways: named(between(nearlyAll)),
    mostly: named(between(most, nearlyAll)),
    backbone:
      line.length > 0 ? { tasks: line.map((task) => names[task]), observations: withLine.length } : null,
    orders: otherOrders(
      tally,
      between(FEWEST_TO_KNOW).map(([task]) => task),
      line,
    ).map(([a, b]) => ({
      first: names[a],
      second: names[b],
      observations: tally.before[a][b],
    })),
    rare: named(between(1, FEWEST_TO_KNOW)),
  };
}

/** How many of the tasks it usually comes before, less how many it usually comes after. */
function earlinessAmong(tasks: number[], { before }: Tally, task: number): number {
  return sum(tasks.map((other) => Math.sign(before[task][other] - before[other][task])));
}

function longestLine(tally: Tally, tasks: number[]): number[] {
  const earliness = (task: number) => earlinessAmong(tasks, tally, task);
  const longest = (some: number[][]) => some.reduce((a, b) => (b.length > a.length ? b : a), []);
  const lines: number[][] = [];
  for (const task of tasks.toSorted((a, b) => earliness(b) - earliness(a)))
    lines.push([
      ...longest(lines.filter((line) => line.every((before) => isFirm(tally, before, task)))),
      task,
    ]);
  return longest(lines.filter(({ length }) => length >= SHORTEST_LINE));
}

/** Only those that tell something: not implied by two others, and not about a task that simply comes first or last. */
function otherOrders(tally: Tally, tasks: number[], line: number[]): [number, number][] {
  const isAnEnd = (task: number) => {
    const [earlier, later] = [sum(tally.before[task]), sum(tally.before.map((row) => row[task]))];
    return Math.max(earlier, later) >= NEARLY_ALL * (earlier + later);
  };
  const inner = tasks.filter((task) => !isAnEnd(task));
  return inner
    .flatMap((a) => inner.map((b): [number, number] => [a, b]))
    .filter(([a, b]) => isFirm(tally, a, b) && !(line.includes(a) && line.includes(b)))
    .filter(([a, b]) => !inner.some((between) => isFirm(tally, a, between) && isFirm(tally, between, b)))
    .sort(([a, b], [c, d]) => tally.before[c][d] - tally.before[a][b])
    .slice(0, MOST_ORDERS_LISTED);
}
