// What a rule may ask about, read as a small whole number from the history of an observation.
import type { AttributeFact } from "../attributes/facts";
import { MISSING } from "../attributes/facts";
import type { Corpus } from "../corpus/corpus";

export type Feature =
  /** The task before last, or the number of tasks for the start. */
  | { kind: "previous" }
  | { kind: "times"; task: number }
  /** An index into the fact's values. */
  | { kind: "fact"; fact: AttributeFact }
  /** 1 while the task has been done fewer times than the fact says, else 0. */
  | { kind: "due"; task: number; fact: AttributeFact }
  /** 1 while the task has been done fewer times than the other. */
  | { kind: "behind"; task: number; other: number }
  /** 1 while the task is to be done again. A run knows this by drawing the number of passes beforehand. */
  | { kind: "drawn"; task: number };

export type Test = { feature: Feature; is: "=" | "!=" | "<" | ">="; value: number };

/** What is known after a task, when the next is chosen. `from` and `to` are the number of tasks at the start and end. */
export type ChoiceState = {
  /** Indexes into the corpus and into the log. */
  member: number;
  observation: number;
  from: number;
  to: number;
  beforeLast: number;
  /** By task: so far, and in the whole observation. */
  times: Uint32Array;
  totals: Uint32Array;
};

export function readFeature(
  feature: Feature,
  { observation, beforeLast, times, totals }: ChoiceState,
): number {
  switch (feature.kind) {
    case "previous":
      return beforeLast;
    case "times":
      return times[feature.task];
    case "fact":
      return feature.fact.codes[observation];
    case "due": {
      const code = feature.fact.codes[observation];
      return code === MISSING ? MISSING : Number(times[feature.task] < Number(feature.fact.values[code]));
    }
    case "behind":
      return Number(times[feature.task] < times[feature.other]);
    case "drawn":
      return Number(times[feature.task] < totals[feature.task]);
  }
}

/** A missing value fails, as it does in a run. */
export function passes({ is, value }: Pick<Test, "is" | "value">, read: number): boolean {
  if (read === MISSING) return false;
  if (is === "=") return read === value;
  if (is === "!=") return read !== value;
  return is === "<" ? read < value : read >= value;
}

/** Visits every move of every observation. The state is reused between calls. */
export function forEachChoice(corpus: Corpus, visit: (state: ChoiceState) => void): void {
  const { tasks, offsets, members } = corpus;
  const edge = corpus.taskNames.length;
  const [times, totals] = [new Uint32Array(edge + 1), new Uint32Array(edge + 1)];
  const state: ChoiceState = {
    member: 0,
    observation: 0,
    from: edge,
    to: edge,
    beforeLast: edge,
    times,
    totals,
  };
  for (let member = 0; member < members.length; member++) {
    const [first, end] = [offsets[member], offsets[member + 1]];
    times.fill(0);
    totals.fill(0);
    for (let step = first; step < end; step++) totals[tasks[step]]++;
    state.member = member;
    state.observation = members[member];
    state.from = state.beforeLast = edge;
    for (let step = first; step <= end; step++) {
      state.to = step < end ? tasks[step] : edge;
      visit(state);
      times[state.to]++;
      state.beforeLast = state.from;
      state.from = state.to;
    }
  }
}
