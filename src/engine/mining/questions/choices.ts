// Some moves as a table: the exit that each took, and everything that a question might read.
import type { Move } from "../corpus/moves";
import { type Feature, readFeature } from "./features";

/** A move, and the exit that it takes from some list. */
export type Choice = { move: Move; exit: number };

type FeatureColumn = { feature: Feature; values: Int32Array; highest: number };

export type Choices = {
  /** The exits that were ever taken. */
  targets: number[];
  /** For each choice: an index into `targets`, and its observation. Choices of one observation are together. */
  outcomes: Uint16Array;
  members: Uint32Array;
  columns: FeatureColumn[];
};

export function tabled(choices: readonly Choice[], features: readonly Feature[]): Choices {
  const targets = [...new Set(choices.map(({ exit }) => exit))].sort((a, b) => a - b);
  const columns = features.map((feature) => {
    const values = new Int32Array(choices.length);
    let highest = 0;
    for (let row = 0; row < values.length; row++) {
      values[row] = readFeature(feature, choices[row].move);
      highest = Math.max(highest, values[row]);
    }
    return { feature, values, highest };
  });
  return {
    targets,
    outcomes: new Uint16Array(choices.map(({ exit }) => targets.indexOf(exit))),
    members: new Uint32Array(choices.map(({ move }) => move.member)),
    columns,
  };
}
