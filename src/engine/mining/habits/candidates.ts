// The habits that a task might have, each with the chances at which its cue held.
import { groupBy } from "../../maps";
import { yesOrNo } from "../../model/column-words";
import { type CountingCue, countingCue, cueHolds } from "../../model/play/cues";
import type { FoundPair } from "../corpus/pairs";
import { type Feature, passes, readFeature, type Test } from "../questions/features";
import type { Chances, Factor } from "./chances";

/** Candidates of one family are believed alike. */
export type Family = "own" | "done" | "order" | "pace" | "group";

export type Candidate = Factor & { task: number; family: Family; cue: CountingCue | Test };

export type Scope = {
  /** The tasks that cues may speak of, besides a task itself. */
  tasks: number[];
  /** Those that are often done more than once, so that one can keep pace with another. */
  repeated: number[];
  /** The end, and the tasks that usually come last. */
  closing: number[];
  pairs: FoundPair[];
  features: Feature[];
};

const OWN_COUNTS = [1, 2, 3, 4, 6, 10];
const LENGTHS = [3, 5, 8, 12, 18, 27, 40, 60, 90];
const MOST_CUTS = 4;
/** Each side of a cue holds at least so many chances. */
const FEWEST_CHANCES = { history: 4, group: 10 };

/** For a number, a few cuts spread over its values. Of yes and no, yes says it all. */
function testsOn(feature: Feature): Test[] {
  if (feature.kind === "due") return [{ feature, is: "=", value: 1 }];
  if (feature.kind !== "fact") return [];
  const { type, values } = feature.fact;
  if (values.length === 2 && yesOrNo(values[1])) return [{ feature, is: "=", value: 1 }];
  if (type !== "number" || values.length === 2)
    return values.map((_, value) => ({ feature, is: "=", value }));
  const cuts = Array.from({ length: MOST_CUTS }, (_, cut) =>
    Math.ceil(((cut + 1) * (values.length - 1)) / (MOST_CUTS + 1)),
  );
  return [...new Set(cuts)].map((value) => ({ feature, is: ">=", value }));
}

function countingCues(
  task: number,
  most: number,
  { tasks, repeated, closing, pairs }: Scope,
): [Family, CountingCue][] {
  const others = tasks.filter((other) => other !== task);
  const paced = repeated.includes(task) ? others.filter((other) => repeated.includes(other)) : [];
  const of = (family: Family, cues: CountingCue[]) => cues.map((cue): [Family, CountingCue] => [family, cue]);
  return [
    ...of(
      "own",
      [...OWN_COUNTS.filter((times) => times < most), ...(most > 0 ? [most] : [])].map((times) =>
        countingCue("done", task, times),
      ),
    ),
    ...of(
      closing.includes(task) ? "own" : "done",
      LENGTHS.map((steps) => countingCue("length", steps)),
    ),
    ...of(
      "done",
      others.map((other) => countingCue("done", other, 1)),
    ),
    ...of(
      "done",
      pairs.map(({ opens, closes }) => countingCue("since", opens, closes)),
    ),
    ...of("pace", most === 0 ? [] : others.map((other) => countingCue("since", other, task))),
    ...of(
      "pace",
      paced.map((other) => countingCue("behind", other, task)),
    ),
  ];
}

/** The most times that one observation did a task; 0 for the end. */
export function mostTimes(task: number, { ofTask, moves }: Chances): number {
  return ofTask[task].reduce((most, chance) => Math.max(most, moves[chance].totals[task]), 0);
}

/** `awaited` are the steps that the task is already known to wait for or to replace. */
export function* candidatesFor(
  task: number,
  table: Chances,
  scope: Scope,
  awaited: number[],
): Generator<Candidate> {
  const { moves } = table;
  const all = table.ofTask[task];
  const scratch = new Int32Array(all.length);
  function* offered(family: Family, cue: Candidate["cue"], chances: Int32Array): Generator<Candidate> {
    const fewest = FEWEST_CHANCES[family === "group" ? "group" : "history"];
    if (chances.length >= fewest && all.length - chances.length >= fewest)
      yield { task, family, cue, chances, log: 0 };
  }

  const cues = countingCues(task, mostTimes(task, table), scope).filter(
    ([, cue]) => cue.kind !== "done" || !awaited.includes(cue.a),
  );
  // Each move is fetched once, and all the cues are read from it: that is where the time goes.
  const [held, sizes] = [cues.map(() => new Int32Array(all.length)), new Int32Array(cues.length)];
  const plain = cues.map(([, cue]) => cue);
  for (const chance of all) {
    const move = moves[chance];
    for (let i = 0; i < plain.length; i++) if (cueHolds(plain[i], move)) held[i][sizes[i]++] = chance;
  }
  for (const [i, [family, cue]] of cues.entries()) yield* offered(family, cue, held[i].subarray(0, sizes[i]));
  const later = all.filter((chance) => moves[chance].seen.latest >= 0);
  for (const [first, chances] of groupBy(later, (chance) => moves[chance].seen.beforeLatest)) {
    const byLast = groupBy(chances, (chance) => moves[chance].seen.latest);
    for (const [last, some] of byLast)
      yield* offered("order", countingCue("after", first, last), new Int32Array(some));
    if (first >= 0 && byLast.size > 1)
      yield* offered("order", countingCue("twoAfter", first), new Int32Array(chances));
  }
  for (const feature of scope.features.filter((each) => each.kind !== "due" || each.task === task)) {
    const tests = testsOn(feature);
    const values = tests.length > 0 ? all.map((chance) => readFeature(feature, moves[chance])) : all;
    for (const test of tests) {
      let size = 0;
      for (let i = 0; i < all.length; i++) if (passes(test, values[i])) scratch[size++] = all[i];
      yield* offered("group", test, scratch.slice(0, size));
    }
  }
}
