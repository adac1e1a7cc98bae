// A list of splits as one tree for each task, with the moves of some observations counted into its leaves.
import type { Corpus } from "../corpus/corpus";
import { type ChoiceState, forEachChoice, passes, readFeature, type Test } from "./features";
import type { Split } from "./splits";

export type CountedLeaf = {
  /** The tests passed on the way here. Failed ones are left out, because their rules are tried first. */
  tests: Test[];
  /** By task, with the end last. */
  counts: Uint32Array;
  branches: CountedLeaf[];
};

/** One root for each task, and the start's last. */
function plantTrees(taskCount: number, splits: Split[]): CountedLeaf[] {
  const zeros = () => new Uint32Array(taskCount + 1);
  const leafOf = (tests: Test[]): CountedLeaf => ({ tests, counts: zeros(), branches: [] });
  const leaves = Array.from({ length: taskCount + 1 }, () => [leafOf([])]);
  for (const { from, leaf, test } of splits) {
    const branch = leafOf([...leaves[from][leaf].tests, test]);
    leaves[from][leaf].branches.push(branch);
    leaves[from].push(branch);
  }
  return leaves.map(([root]) => root);
}

function leafAt(leaf: CountedLeaf, state: ChoiceState): CountedLeaf {
  for (const branch of leaf.branches) {
    const test = branch.tests[branch.tests.length - 1];
    if (passes(test, readFeature(test.feature, state))) return leafAt(branch, state);
  }
  return leaf;
}

export function countedTrees(corpus: Corpus, splits: Split[]): CountedLeaf[] {
  const trees = plantTrees(corpus.taskNames.length, splits);
  forEachChoice(corpus, (state) => leafAt(trees[state.from], state).counts[state.to]++);
  return trees;
}

/** In the order that rules are tried, which ends with the root: otherwise. */
export function leavesInOrder(leaf: CountedLeaf): CountedLeaf[] {
  return [...leaf.branches.flatMap(leavesInOrder), leaf];
}
