// What a decision point may ask about, read as a small whole number. All of it lies outside the order of the steps.
import { type AttributeFact, MISSING } from "../attributes/facts";
import type { Move } from "../corpus/moves";

export type Feature =
  /** An index into the fact's values. */
  | { kind: "fact"; fact: AttributeFact }
  /** 1 while the task has been done fewer times than the fact says, else 0. */
  | { kind: "due"; task: number; fact: AttributeFact }
  /** 1 while the task has been done fewer times than the other, which it matches in the end. */
  | { kind: "behind"; task: number; other: number }
  /** The same, where the other puts something on or opens it, and the task undoes that. */
  | { kind: "open"; task: number; other: number; question: string }
  /**
   * 1 while the task is to be done again. A run knows this by drawing the number of passes beforehand.
   * A loop `isCommon` if it has several tasks, and many observations go round it again.
   */
  | { kind: "drawn"; task: number; isCommon: boolean };

export type Test = { feature: Feature; is: "=" | "<" | ">="; value: number };

export function readFeature(feature: Feature, { observation, times, totals }: Move): number {
  switch (feature.kind) {
    case "fact":
      return feature.fact.codes[observation];
    case "due": {
      const code = feature.fact.codes[observation];
      return code === MISSING ? MISSING : Number(times[feature.task] < Number(feature.fact.values[code]));
    }
    case "behind":
    case "open":
      return Number(times[feature.task] < times[feature.other]);
    case "drawn":
      return Number(times[feature.task] < totals[feature.task]);
  }
}

/** A missing value fails, as it does in a run. */
export function passes({ is, value }: Pick<Test, "is" | "value">, read: number): boolean {
  if (read === MISSING) return false;
  return is === "=" ? read === value : is === "<" ? read < value : read >= value;
}

/** The index of the first test that the move passes, or their number. */
export function branchOf(tests: readonly Test[], move: Move): number {
  const read = readFeature(tests[0].feature, move);
  let branch = 0;
  while (branch < tests.length && !passes(tests[branch], read)) branch++;
  return branch;
}
